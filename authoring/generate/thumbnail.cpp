#include "authoring/generate/thumbnail.hpp"

namespace hairpin::generate {
namespace {

Vec3 from_rgb(std::uint32_t rgb) {
  return {rgb >> 16U & 255U, rgb >> 8U & 255U, rgb & 255U};
}

class Canvas {
 public:
  /// Chooses a scale at which `subject` fills the picture.
  Canvas(glm::ivec2 size, const std::vector<Vec2>& subject) : picture(size.x, size.y) {
    Vec2 low = subject.front();
    Vec2 high = low;
    for (const Vec2 point : subject) {
      low = glm::min(low, point);
      high = glm::max(high, point);
    }
    const Vec2 fit = 1.25F * glm::max(high - low, 20.0F) / Vec2(size);
    pixel = std::max(fit.x, fit.y);
    corner_ = (low + high - pixel * Vec2(size)) / 2.0F;
  }

  Vec2 place_of(int x, int y) const { return corner_ + pixel * Vec2(x, y); }

  void paint(int x, int y, Vec3 colour, float share = 1) {
    for (int channel = 0; channel < 3; ++channel) {
      std::uint8_t& value = picture.at(x, y, channel);
      value = static_cast<std::uint8_t>(
          std::clamp(glm::mix<float>(value, colour[channel], share), 0.0F, 255.0F));
    }
  }

  /// `radius` is in pixels.
  void stroke(Vec2 from, Vec2 to, float radius, std::uint32_t rgb) {
    const Vec2 start = (from - corner_) / pixel;
    const Vec2 step = (to - from) / pixel;
    const Vec2 last(picture.width - 1, picture.height - 1);
    const glm::ivec2 low(glm::clamp(glm::min(start, start + step) - radius, Vec2(0), last));
    const glm::ivec2 high(glm::clamp(glm::max(start, start + step) + radius + 1.0F, Vec2(0), last));
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const Vec2 out = Vec2(x, y) - start;
        const float share =
            std::clamp(glm::dot(out, step) / (glm::dot(step, step) + 1e-9F), 0.0F, 1.0F);
        paint(x, y, from_rgb(rgb),
              std::clamp(radius + 0.5F - glm::length(out - share * step), 0.0F, 1.0F));
      }
    }
  }

  track::RgbImage picture;
  float pixel;  ///< m

 private:
  Vec2 corner_;
};

std::vector<Vec2> course_of(const track::Track& track) {
  const track::Event& event = track.events.front();
  std::vector<Vec2> points;
  for (const track::RoadNode& node : track.road.nodes()) {
    points.emplace_back(node.centre);
  }
  if (track.road.closed()) {
    points.push_back(points.front());
  } else if (track.is_open_country()) {
    points.push_back(event.start_line);
    for (const track::Checkpoint& checkpoint : event.checkpoints) {
      points.emplace_back(checkpoint.position);
    }
  }
  return points;
}

Vec3 colour_at(const track::Track& track, const track::Water& water, Vec2 at, float pixel) {
  constexpr std::array<std::uint32_t, track::surface_traits.size()> colours{
      0x5E6168, 0x5E6168, 0x6B9444, 0xA07C52, 0x8A8580, 0xD2B07A, 0xE6ECF4, 0xA5C4DC};
  const track::Terrain& terrain = track.terrain;
  const track::Ground ground = terrain.ground(at);
  if (const float depth = water.level_near(at).value_or(ground.height) - ground.height; depth > 0) {
    return glm::mix(from_rgb(0x5FA3C4), from_rgb(0x2A5F8F), std::min(depth / 4, 1.0F));
  }
  const glm::ivec2 cell(
      glm::clamp((at - terrain.corner) / (terrain.far_corner() - terrain.corner), 0.0F, 1.0F) *
      Vec2(track.vegetation.width - 1, track.vegetation.height - 1));
  const float wooded = static_cast<float>(track.vegetation.at(cell.x, cell.y)) / 255;
  const auto rise = [&](Vec2 way) {
    const float reach = std::max(pixel, terrain.cell);
    return (terrain.ground(at + way * reach).height - terrain.ground(at - way * reach).height) /
           reach;
  };
  const Vec3 normal = glm::normalize(Vec3(-rise({1, 0}), -rise({0, 1}), 1.4F));
  return glm::mix(from_rgb(colours.at(static_cast<std::size_t>(ground.surface))),
                  from_rgb(0x35602F), 0.6F * wooded) *
         (0.42F + 0.72F * std::max(glm::dot(normal, Vec3(-0.45F, 0.45F, 0.77F)), 0.0F)) *
         (terrain.beyond(at) > 0 ? 0.55F : 1);
}

void paint_props(const track::Track& track, Canvas& canvas) {
  const track::Objects& objects = track.objects;
  for (const track::Obstacle& obstacle : track.obstacles.all()) {
    const track::Box& box = obstacle.box;
    const Vec2 spine = box.half.x > box.half.y ? box.pose.forward() * (box.half.x - box.half.y)
                                               : box.pose.left() * (box.half.y - box.half.x);
    const Vec2 middle(box.pose.position);
    const float radius = std::min(box.half.x, box.half.y) / canvas.pixel;
    if (radius < 40) {  // A larger obstacle is a floor or a roof, and is not drawn.
      canvas.stroke(middle - spine, middle + spine, radius,
                    obstacle.drivable ? 0xA8895C : 0x3B3F46);
    }
  }
  for (const track::Pickup& pickup : objects.pickups) {
    canvas.stroke(pickup.position, pickup.position, 3, pickup.points > 0 ? 0xFFC61A : 0x5FD9A4);
  }
}

}  // namespace

track::RgbImage thumbnail_of(const track::Track& track, glm::ivec2 size) {
  const std::vector<Vec2> course = course_of(track);
  std::vector<Vec2> subject = course;
  for (const track::Pickup& pickup : track.objects.pickups) {
    subject.emplace_back(pickup.position);
  }
  Canvas canvas(size, subject.size() > 1
                          ? subject
                          : std::vector{track.terrain.corner, track.terrain.far_corner()});
  const track::Water water(track.terrain, track.lakes, track.title);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      canvas.paint(x, y, colour_at(track, water, canvas.place_of(x, y), canvas.pixel));
    }
  }
  paint_props(track, canvas);
  const bool open = track.is_open_country();
  const float radius =
      open ? 1.2F : std::max(track.road.nodes().front().left.width / canvas.pixel, 2.5F);
  for (const auto& [extra, rgb] : {std::pair(1.5F, 0xFFFFFFU), {0, open ? 0xF2482BU : 0x2B2E35U}}) {
    for (std::size_t i = 1; i < course.size(); ++i) {
      canvas.stroke(course[i - 1], course[i], radius + extra, rgb);
    }
  }
  const Vec2 start =
      open ? course.front() : Vec2(track.road.section(track.events.front().start).centre);
  canvas.stroke(start, start, 8, 0xFFFFFF);
  canvas.stroke(start, start, 6, 0xF2482B);
  return std::move(canvas.picture);
}

}  // namespace hairpin::generate
