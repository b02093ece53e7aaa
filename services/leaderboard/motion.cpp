#include "services/leaderboard/motion.hpp"

#include <climits>

#include "core/replay/laps.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::leaderboard {
namespace {

/// Measures how far a racer has come in open country, along straight lines from the start through
/// the checkpoints.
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

v1::GetMotionResponse race_motion(const replay::Replay& replay, const TrackMap& map) {
  constexpr std::size_t most_samples = 150'000;
  const std::size_t racers = replay.settings.seats_taken();
  const int ticks_a_step = replay::ticks_per_frame *
                           static_cast<int>(1 + replay.index.frame_count * racers / most_samples);

  v1::GetMotionResponse motion;
  *motion.mutable_outline() = map.outline;
  motion.set_step_s(static_cast<double>(ticks_a_step) / replay.ticks_per_second);
  for (std::size_t racer = 0; racer < racers; ++racer) {
    motion.add_racers();
  }
  replay.for_each_frame(replay.green_tick, INT_MAX, [&](const replay::Frame& frame) {
    if ((frame.tick - replay.green_tick) % ticks_a_step != 0) {
      return;
    }
    for (int slot = 0; slot < motion.racers_size(); ++slot) {
      const replay::Sample& sample = frame.racers[replay.settings.racer_in(slot)];
      v1::RacerMotion& path = *motion.mutable_racers(slot);
      add_point(*path.mutable_points(), sample.position);
      path.add_speed_mps(sample.speed);
      path.add_lap(sample.lap);
      path.add_position(sample.place);
    }
  });
  return motion;
}

void refuse_missing_lap(int slot, int number) {
  throw services::Refusal(services::Reason::not_found,
                          "Nobody from place {} on the grid completed a lap {}.", slot + 1, number);
}

v1::GetLapResponse lap_motion(const replay::Replay& replay, const TrackMap& map, int slot,
                              int number) {
  const race::Settings& settings = replay.settings;
  const bool is_on_grid = slot >= 0 && slot < std::ssize(settings.grid);
  const std::optional<replay::Lap> found =
      is_on_grid ? replay::read_lap(replay, settings.racer_in(slot), number) : std::nullopt;
  if (!found) {
    refuse_missing_lap(slot, number);
  }
  const replay::Lap& lap = *found;
  const double step = static_cast<double>(replay::ticks_per_frame) / replay.ticks_per_second;

  v1::GetLapResponse trace;
  trace.set_time_ms(lap.time_ms);
  float along_road = map.event.start;
  float distance = 0;
  CountryDistance country(map.event);
  for (const replay::Sample& sample : lap.samples) {
    if (map.road.empty()) {
      distance = country.at(Vec3(sample.position));
    } else if (const auto place = map.road.locate(sample.position, 4)) {
      distance += map.road.gap(std::exchange(along_road, place->distance), place->distance);
    }
    trace.add_seconds(static_cast<float>(lap.first_sample_at + step * trace.seconds_size()));
    trace.add_distance_m(distance);
    trace.add_speed_mps(sample.speed);
    add_point(*trace.mutable_points(), sample.position);
  }
  return trace;
}

}  // namespace hairpin::leaderboard
