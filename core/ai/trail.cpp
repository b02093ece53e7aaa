#include "core/ai/trail.hpp"

#include "core/track/pathfinder.hpp"

namespace hairpin::ai {
namespace {

constexpr float most_room = 7;  // m

/// A point of a way that is being smoothed. One at a checkpoint is tied to it.
struct Bead {
  Vec2 at;
  const track::Checkpoint* tie = nullptr;
  bool fixed = false;
};

std::vector<Bead> find_way(const track::Event& event, const track::NavGrid& grid) {
  std::vector<Bead> way;
  for (int step = -10; step <= 1; ++step) {
    way.push_back({event.start_line + event.forward() * (Trail::spacing * static_cast<float>(step)),
                   nullptr, true});
  }
  track::Pathfinder finder;
  for (const track::Checkpoint& checkpoint : event.checkpoints) {
    const Vec2 from = way.back().at;
    const Vec2 to(checkpoint.position);
    for (const Vec3 point : finder.find(grid, from, to, 40 + glm::distance(from, to))) {
      if (std::min(glm::distance(Vec2(point), way.back().at), glm::distance(Vec2(point), to)) >
          0.7F * Trail::spacing) {
        way.push_back({point});
      }
    }
    way.push_back({to, &checkpoint});
  }
  for (int step = 0; step < 10; ++step) {
    way.push_back({way.back().at + event.checkpoints.back().forward * Trail::spacing});
  }
  return way;
}

/// Moves each bead to where `wanted` has it, unless that is worse going or misses its checkpoint.
void relax(std::vector<Bead>& way, const track::NavGrid& grid, int rounds, auto wanted) {
  std::vector<float> worst;
  worst.reserve(way.size());
  for (const Bead& bead : way) {
    worst.push_back(grid.slowness(grid.square_at(bead.at)) + 1);
  }
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 2; i + 2 < way.size(); ++i) {
      Vec2 to = wanted(&way[i]);
      if (const track::Checkpoint* tie = way[i].tie) {
        const Vec2 off = to - Vec2(tie->position);
        to -= off * std::max(1 - 0.3F * tie->radius / (glm::length(off) + 1e-6F), 0.0F);
      }
      if (!way[i].fixed && grid.slowness(grid.square_at(to)) <= worst[i]) {
        way[i].at = to;
      }
    }
  }
}

}  // namespace

Trail::Trail(const track::Track& track, const track::Event& event, const track::NavGrid& grid) {
  std::vector<Bead> way = find_way(event, grid);
  // First as a string that is pulled, and then as a rod that is bent.
  relax(way, grid, 50, [](const Bead* bead) { return (bead[-1].at + bead[1].at) / 2.0F; });
  relax(way, grid, 250, [](const Bead* bead) {
    return (4.0F * (bead[-1].at + bead[1].at) - bead[-2].at - bead[2].at) / 6.0F;
  });
  float along = 0;
  for (std::size_t i = 0; i + 1 < way.size(); ++i) {
    const float length = glm::distance(way[i].at, way[i + 1].at);
    if (way[i].tie != nullptr) {
      stations_.push_back(size());
    }
    for (; along < length; along += spacing) {
      const Vec2 at = glm::mix(way[i].at, way[i + 1].at, along / length);
      points_.push_back({Vec3(at, track.ground_below(Vec3(at, 1e6F)).height)});
    }
    along -= length;
  }
  for (int i = 0; i < size(); ++i) {
    points_[i].heading =
        glm::normalize(Vec2((*this)[i + 1].position - (*this)[i - 1].position) + 1e-6F);
  }
  measure_room(event, grid);
}

void Trail::measure_room(const track::Event& event, const track::NavGrid& grid) {
  constexpr float widening = 0.12F * spacing;
  for (Point& point : points_) {
    const auto is_open = [&](float shift) {
      return grid.slowness(grid.square_at(Vec2(point.position) + left_of(point.heading) * shift)) <
             3.5F;
    };
    while (point.room < most_room && is_open(point.room + 1) && is_open(-point.room - 1)) {
      ++point.room;
    }
  }
  for (std::size_t i = 0; i < stations_.size(); ++i) {
    Point& point = points_[std::min(stations_[i], size() - 1)];
    point.room = std::clamp(0.6F * event.checkpoints[i].radius - 2.5F, 0.0F, point.room);
  }
  for (int i = 1; i < size(); ++i) {
    points_[i].room = std::min(points_[i].room, points_[i - 1].room + 2 * widening);
  }
  for (int i = size() - 2; i >= 0; --i) {
    points_[i].room = std::min(points_[i].room, points_[i + 1].room + widening);
  }
}

Vec2 Trail::beside(int station, float metres, float shift) const {
  const float steps = std::floor(metres / spacing);
  const Point& point = (*this)[station + static_cast<int>(steps)];
  return Vec2(point.position) + point.heading * (metres - steps * spacing) +
         left_of(point.heading) * std::clamp(shift, -point.room, point.room);
}

int Trail::station_of(int checkpoint) const {
  if (checkpoint < 0) {
    return 0;
  }
  return checkpoint < std::ssize(stations_) ? stations_[checkpoint] : size() - 1;
}

int Trail::nearest(Vec2 place, int first, int last) const {
  std::pair best(std::numeric_limits<float>::infinity(), first);
  for (int station = first; station <= last; ++station) {
    best = std::min(best, {glm::distance(place, Vec2((*this)[station].position)), station});
  }
  return best.second;
}

float Trail::bend_at(int station) const {
  return angle_between((*this)[station - 1].heading, (*this)[station + 1].heading) / (2 * spacing);
}

float Trail::dip_at(int station) const {
  const auto slope = [&](int from) {
    return maths::atan(((*this)[from + 2].position.z - (*this)[from].position.z) / (2 * spacing));
  };
  return station < 2 || station + 2 >= size()
             ? 0
             : (slope(station) - slope(station - 2)) / (2 * spacing);
}

std::vector<float> trail_speeds(const std::optional<Trail>& course, const track::Track& track,
                                const TrailLimits& limits) {
  constexpr float fastest = 44;  // m/s
  if (!course) {
    return {};
  }
  const Trail& trail = *course;
  std::vector<float> speeds(trail.size() + 1, fastest);
  for (int i = trail.size() - 1; i >= 0; --i) {
    const track::Ground ground = track.ground_below(trail[i].position);
    const float grip = ground.normal.z * limits.grip_on(ground.surface);
    const float bend = trail.bend_at(i);
    const float camber =
        glm::dot(Vec2(ground.normal), left_of(trail[i].heading)) * std::copysign(gravity, bend);
    const float lateral = std::max(grip * limits.lateral + std::min(camber, 0.0F), 1.5F);
    const float dip = trail.dip_at(i);
    const float grade = -glm::dot(Vec2(ground.normal), trail[i].heading);
    const float braking = std::max(0.75F * grip * limits.brake + gravity * grade, 0.3F);
    speeds[i] = std::sqrt(
        std::min({square(fastest), lateral / (std::abs(bend) + 1e-5F),
                  gravity * (dip < 0 ? limits.crest : limits.dip) / (std::abs(dip) + 1e-5F),
                  square(speeds[i + 1]) + 2 * braking * Trail::spacing}));
  }
  speeds.pop_back();
  return speeds;
}

}  // namespace hairpin::ai
