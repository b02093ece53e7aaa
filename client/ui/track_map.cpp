#include "client/ui/track_map.hpp"

namespace hairpin::ui {

TrackMap::TrackMap(const track::Track& track)
    : start_(track.road.section(track.events.front().start)) {
  constexpr int steps = 240;
  Vec2 low(start_.centre);
  Vec2 high = low;
  for (int step = 0; step <= steps; ++step) {
    const Vec2 point = outline_.emplace_back(
        track.road.section(track.road.length() * static_cast<float>(step) / steps).centre);
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  middle_ = (low + high) / 2.0F;
  extent_ = std::max(high.x - low.x, high.y - low.y);
}

Vec2 TrackMap::place(const Box& box, Vec2 point) const {
  return box.at(0.5F, 0.5F) +
         glm::clamp((point - middle_) / extent_, -0.56F, 0.56F) * box.size * Vec2(0.8F, -0.8F);
}

void TrackMap::draw(const Canvas& canvas, const Box& box) const {
  std::vector<Vec2> points(outline_.size());
  std::ranges::transform(outline_, points.begin(), [&](Vec2 point) { return place(box, point); });
  canvas.fill(box, plate);
  canvas.line(points, 4, white.faded(0.55F));
  const Vec2 start = place(box, start_.centre);
  const Vec2 ahead = 6.0F * start_.forward * Vec2(1, -1);
  canvas.line(std::array{start + left_of(ahead), start + ahead, start - left_of(ahead)}, 3, gold);
}

}  // namespace hairpin::ui
