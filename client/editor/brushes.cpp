#include "client/editor/brushes.hpp"

namespace hairpin::editor {
namespace {

/// The brush over one map, whose samples need not be the terrain's.
struct Footprint {
  Footprint(const track::Terrain& terrain, glm::ivec2 size, Vec2 at, float radius) {
    const Vec2 scale = Vec2(glm::max(size - 1, 1)) / (terrain.far_corner() - terrain.corner);
    middle = (at - terrain.corner) * scale;
    reach = glm::max(radius * scale, 1.0F);
    area =
        track::Area{glm::floor(middle - reach), glm::ceil(middle + reach)}.within(size.x, size.y);
  }

  /// Visits each sample with its weight, which falls smoothly from 1 in the middle to 0 at the rim.
  void for_each(auto visit) const {
    area.for_each([&](int x, int y) {
      const Vec2 out = (Vec2(x, y) - middle) / reach;
      if (const float room = 1 - glm::dot(out, out); room > 0) {
        visit(x, y, room * room);
      }
    });
  }

  Vec2 middle;
  Vec2 reach;
  track::Area area;
};

template <class Sample>
void blend_sample(Sample& sample, float target, float share) {
  sample = static_cast<Sample>(
      std::clamp<float>(glm::mix<float>(sample, target, std::min(share, 1.0F)) + 0.5F, 0,
                        std::numeric_limits<Sample>::max()));
}

void smooth_heights(track::Grey16Image& heights, const Footprint& print, float share) {
  // A wide brush looks further, so that it smooths at its own scale.
  const int far = std::max(static_cast<int>(print.reach.x / 6), 1);
  std::vector<float> means;
  print.for_each([&](int x, int y, float /*weight*/) {
    float sum = 0;
    for (const int reach : {1, far}) {
      for (const glm::ivec2 way : {glm::ivec2(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
        const glm::ivec2 at = glm::clamp(glm::ivec2(x, y) + reach * way, glm::ivec2(0),
                                         glm::ivec2(heights.width, heights.height) - 1);
        sum += static_cast<float>(heights.at(at.x, at.y));
      }
    }
    means.push_back(sum / 8);
  });
  print.for_each([&, mean = means.begin()](int x, int y, float weight) mutable {
    blend_sample(heights.at(x, y), *mean++, std::min(share, 0.7F) * weight);
  });
}

void reshape(Draft& draft, const Brush& brush, const Footprint& print, Vec2 at, float amount) {
  const track::Terrain& terrain = draft.track().terrain;
  const float rise =
      (brush.kind == BrushKind::raise ? 0.45F : -0.45F) * amount * print.reach.x * terrain.cell;
  if (brush.kind <= BrushKind::lower) {
    const float reached = terrain.ground(at).height + rise;
    draft.make_room_for(reached, reached);
  }
  track::Grey16Image& heights = draft.heights_in(print.area);
  const float steps = 65535 / (terrain.highest - terrain.lowest);
  if (brush.kind == BrushKind::smooth) {
    smooth_heights(heights, print, 30 * amount);
    return;
  }
  print.for_each([&](int x, int y, float weight) {
    std::uint16_t& sample = heights.at(x, y);
    if (brush.kind == BrushKind::flatten) {
      blend_sample(sample, (brush.level - terrain.lowest) * steps, 20 * amount * weight);
    } else {
      blend_sample(sample, static_cast<float>(sample) + rise * steps, weight);
    }
  });
}

}  // namespace

std::string_view Brush::step_name() const {
  constexpr std::array<std::string_view, 7> names{
      "raise the land", "lower the land", "smooth the land", "flatten the land",
      "paint the land", "plant",          "clear plants"};
  return names.at(static_cast<std::size_t>(kind));
}

track::Area dab(Draft& draft, const Brush& brush, Vec2 at, float seconds) {
  const track::Track& track = draft.track();
  const track::Terrain& terrain = track.terrain;
  const float radius = std::min(brush.radius, Brush::widest_in_cells * terrain.cell);
  const Footprint print(terrain, {terrain.heights.width, terrain.heights.height}, at, radius);
  const float amount = brush.strength * seconds;
  if (print.area.empty()) {
    return {};
  }
  draft.open_maps(std::string(brush.step_name()));
  if (brush.reshapes()) {
    reshape(draft, brush, print, at, amount);
  } else if (brush.kind == BrushKind::paint) {
    track::RgbImage& splat = draft.splat_in(print.area);
    print.for_each([&](int x, int y, float weight) {
      for (int layer = 0; layer < 3; ++layer) {
        blend_sample(splat.at(x, y, layer), layer == brush.layer ? 255 : 0, 30 * amount * weight);
      }
    });
  } else {
    const Footprint own(terrain, {track.vegetation.width, track.vegetation.height}, at, radius);
    track::GreyImage& plants = draft.vegetation_in(own.area);
    own.for_each([&](int x, int y, float weight) {
      blend_sample(plants.at(x, y), brush.kind == BrushKind::plant ? 255 : 0, 30 * amount * weight);
    });
  }
  return print.area;
}

}  // namespace hairpin::editor
