#include "client/present/hud/track_map.hpp"

#include "client/present/presenters.hpp"

namespace hairpin::present {
namespace {

constexpr float map_reach = 0.56F;  // Of the extent, from the middle to the edge.

}  // namespace

TrackMap::TrackMap(const track::Track& track, std::string_view event) {
  constexpr int steps = 240;
  const track::Event& shown = track.event(event);
  if (track.is_open_country()) {
    start_ = shown.start_line;
    start_forward_ = shown.forward();
    has_checkpoints_ = !shown.checkpoints.empty();
    for (int i = 0; has_checkpoints_ && i <= std::ssize(shown.checkpoints); ++i) {
      outline_.push_back(shown.before(i));
    }
  } else {
    start_ = track.road.section(shown.start).centre;
    start_forward_ = track.road.section(shown.start).forward;
    for (int step = 0; step <= steps; ++step) {
      outline_.emplace_back(
          track.road.section(track.road.length() * static_cast<float>(step) / steps).centre);
    }
  }
  if (const auto& lane = track.road.pit_lane()) {
    const track::RoadSection entry = track.road.section(lane->start + lane->apron / 2);
    pit_entry_ = Vec2(entry.centre);
    pit_side_ = lane->side * left_of(entry.forward);
  }
  Vec2 low = outline_.empty() ? track.terrain.corner : start_;
  Vec2 high = outline_.empty() ? track.terrain.far_corner() : start_;
  for (const Vec2 point : outline_) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  middle_ = (low + high) / 2.0F;
  extent_ = std::max(high.x - low.x, high.y - low.y) * (outline_.empty() ? 0.9F : 1);
  if (const float extent = presenter_traits(shown.mode).map_extent; extent > 0) {
    middle_ = start_;
    extent_ = extent;
  }
  if (track.is_open_country()) {
    survey(track);
  }
}

void TrackMap::survey(const track::Track& track) {
  constexpr int across = 56;
  constexpr float cliff = 0.8F;  // The cosine of its slope.
  const float cell = 2 * map_reach * extent_ / across;
  for (int i = 0; i < square(across); ++i) {
    const Vec2 low = middle_ - map_reach * extent_ + cell * Vec2(i % across, i / across);
    const track::Ground ground = track.terrain.ground(low + cell / 2);
    const bool wet = track.depth_at(Vec3(low + cell / 2, ground.height)) > 0;
    if (!wet && ground.normal.z > cliff) {
      continue;
    }
    const ui::Colour colour = wet ? ui::Colour{0x4FA3E8, 0.5F} : ui::white.faded(0.16F);
    if (!patches_.empty() && patches_.back().colour.rgb == colour.rgb &&
        glm::distance(patches_.back().high, low + Vec2(0, cell)) < cell / 2) {
      patches_.back().high = low + cell;
    } else {
      patches_.push_back({low, low + cell, colour});
    }
  }
  for (const track::Obstacle& obstacle : track.obstacles.all()) {
    const Vec3 middle = obstacle.box.pose.position;
    const bool overhead = middle.z - obstacle.extent.z > track.terrain.ground(middle).height + 2;
    if (std::max(obstacle.extent.x, obstacle.extent.y) > cell && !overhead) {
      patches_.push_back({middle - obstacle.extent, middle + obstacle.extent,
                          obstacle.drivable ? ui::Colour{0xD2A566, 0.4F} : ui::white.faded(0.3F)});
    }
  }
}

Vec2 TrackMap::place(const ui::Box& box, Vec2 point) const {
  return box.at(0.5F, 0.5F) + glm::clamp((point - middle_) / extent_, -map_reach, map_reach) *
                                  box.size * Vec2(0.8F, -0.8F);
}

void TrackMap::draw(const ui::Canvas& canvas, const ui::Box& box, int next) const {
  canvas.fill(box, ui::plate);
  for (const Patch& patch : patches_) {
    const Vec2 corner = place(box, {patch.low.x, patch.high.y});
    canvas.fill({corner, place(box, {patch.high.x, patch.low.y}) - corner}, patch.colour, 0);
  }
  if (outline_.empty()) {
    return;
  }
  std::vector<Vec2> points(outline_.size());
  std::ranges::transform(outline_, points.begin(), [&](Vec2 point) { return place(box, point); });
  canvas.line(points, has_checkpoints_ ? 1.5F : 4, ui::white.faded(0.55F));
  for (int i = next; has_checkpoints_ && i + 1 < std::ssize(points); ++i) {
    canvas.disc(points[i + 1], i == next ? 5 : 2.5F, i == next ? ui::gold : ui::white);
  }
  if (pit_entry_) {
    const Vec2 mark = place(box, *pit_entry_) + 11.0F * pit_side_ * Vec2(1, -1);
    canvas.fill({mark - 8.0F, Vec2(16)}, pit_blue, 4);
    canvas.text(mark, ui::Font::label, ui::white, "P", ui::Align::centre);
  }
  const Vec2 start = place(box, start_);
  const Vec2 ahead = 6.0F * start_forward_ * Vec2(1, -1);
  canvas.line(std::array{start + left_of(ahead), start + ahead, start - left_of(ahead)}, 3,
              ui::gold);
}

}  // namespace hairpin::present
