#include "services/leaderboard/motion.hpp"

#include "core/replay/laps.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::leaderboard {
namespace {

void add_point(google::protobuf::RepeatedField<float>& points, Vec3 point) {
  points.Add(point.x);
  points.Add(point.y);
}

v1::TrackOutline outline_of(const track::Road& road, const track::Event& event) {
  constexpr int most_sections = 4000;
  v1::TrackOutline outline;
  outline.set_closed(road.closed());
  const int sections = std::min(static_cast<int>(road.length() / 2), most_sections);
  for (int i = 0; i <= sections; ++i) {
    const track::RoadSection section =
        road.section(road.length() * static_cast<float>(i) / static_cast<float>(sections));
    add_point(*outline.mutable_left(), section.point(section.left.width));
    add_point(*outline.mutable_right(), section.point(-section.right.width));
  }
  const track::RoadSection start = road.section(event.start);
  add_point(*outline.mutable_start_line(), start.point(start.left.width));
  add_point(*outline.mutable_start_line(), start.point(-start.right.width));
  return outline;
}

v1::TrackOutline country_outline(const track::Track& track, const track::Event& event) {
  constexpr int most_obstacles = 400;
  v1::TrackOutline outline;
  const Vec2 span = track.terrain.far_corner() - track.terrain.corner;
  const float smallest = std::max(span.x, span.y) / 600;
  for (const float side : {-smallest, smallest}) {
    add_point(*outline.mutable_start_line(),
              Vec3(event.start_line + 4 * side * left_of(event.forward()), 0));
  }
  for (const track::Checkpoint& checkpoint : event.checkpoints) {
    add_point(*outline.mutable_checkpoints(), checkpoint.position);
    outline.add_checkpoints(checkpoint.radius);
  }
  for (const track::Obstacle& obstacle : track.obstacles.all()) {
    const track::Box& box = obstacle.box;
    const bool overhead = box.pose.position.z - obstacle.extent.z >
                          track.terrain.ground(box.pose.position).height + 2;
    if (std::max(box.half.x, box.half.y) > smallest && !overhead &&
        outline.obstacles_size() < 8 * most_obstacles) {
      for (const Vec2 corner : {Vec2(1, 1), Vec2(-1, 1), Vec2(-1, -1), Vec2(1, -1)}) {
        add_point(*outline.mutable_obstacles(), box.pose.to_world(Vec3(corner, 0) * box.half));
      }
    }
  }
  return outline;
}

/// Of the way from the start through the checkpoints, as the crow flies.
class CountryDistance {
 public:
  explicit CountryDistance(const track::Event& event) : event_(event) {}

  float at(Vec2 place) {
    const auto to_go = [&] {
      return glm::distance(place, Vec2(event_.checkpoints[leg_].position));
    };
    while (leg_ + 1 < event_.checkpoints.size() &&
           to_go() < 1.5F * event_.checkpoints[leg_].radius) {
      ++leg_;
    }
    furthest_ = event_.checkpoints.empty() ? 0 : std::max(furthest_, event_.gates[leg_] - to_go());
    return furthest_;
  }

 private:
  const track::Event& event_;
  std::size_t leg_ = 0;
  float furthest_ = 0;
};

}  // namespace

v1::GetMotionResponse race_motion(const replay::Replay& replay) {
  constexpr std::size_t most_samples = 150'000;
  const track::Track track = replay.track();
  const std::size_t racers = replay.settings.entrants.size();
  std::size_t frames = 0;
  for (const replay::Segment& segment : replay.segments) {
    frames += replay.motion(segment).frames.size();
  }
  const int ticks_a_step =
      replay::ticks_per_frame * static_cast<int>(1 + frames * racers / most_samples);

  v1::GetMotionResponse motion;
  const track::Event& event = track.event(replay.settings.event);
  *motion.mutable_outline() =
      track.is_open_country() ? country_outline(track, event) : outline_of(track.road, event);
  motion.set_step_s(static_cast<double>(ticks_a_step) / replay.ticks_per_second);
  for (std::size_t racer = 0; racer < racers; ++racer) {
    motion.add_racers();
  }
  for (const replay::Segment& segment : replay.segments) {
    for (const replay::Frame& frame : replay.motion(segment).frames) {
      if (frame.tick < replay.green_tick || (frame.tick - replay.green_tick) % ticks_a_step != 0) {
        continue;
      }
      for (int racer = 0; racer < motion.racers_size(); ++racer) {
        const replay::Sample& sample = frame.racers[racer];
        v1::RacerMotion& path = *motion.mutable_racers(racer);
        add_point(*path.mutable_points(), sample.position);
        path.add_speed_mps(sample.speed);
        path.add_lap(sample.lap);
        path.add_position(sample.place);
      }
    }
  }
  return motion;
}

v1::GetLapResponse lap_motion(const replay::Replay& replay, int racer, int number) {
  const bool raced = racer >= 0 && racer < std::ssize(replay.settings.entrants);
  const std::vector<replay::Lap> laps =
      raced ? replay::laps_of(replay, racer) : std::vector<replay::Lap>();
  if (number < 1 || number > std::ssize(laps)) {
    throw services::Refusal(services::Reason::not_found,
                            "Nobody from place {} on the grid completed a lap {}.", racer + 1,
                            number);
  }
  const replay::Lap& lap = laps[number - 1];
  const track::Track track = replay.track();
  const double step = static_cast<double>(replay::ticks_per_frame) / replay.ticks_per_second;

  v1::GetLapResponse trace;
  trace.set_time_ms(lap.time_ms);
  float along_road = track.event(replay.settings.event).start;
  float distance = 0;
  CountryDistance country(track.event(replay.settings.event));
  for (const replay::Sample& sample : lap.samples) {
    if (track.is_open_country()) {
      distance = country.at(Vec3(sample.position));
    } else if (const auto place = track.road.locate(sample.position, 4)) {
      distance += track.road.gap(std::exchange(along_road, place->distance), place->distance);
    }
    trace.add_seconds(static_cast<float>(lap.first_sample_at + step * trace.seconds_size()));
    trace.add_distance_m(distance);
    trace.add_speed_mps(sample.speed);
    add_point(*trace.mutable_points(), sample.position);
  }
  return trace;
}

}  // namespace hairpin::leaderboard
