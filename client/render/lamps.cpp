#include "client/render/lamps.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace hairpin::render {
namespace {

constexpr glm::ivec2 lamp_tiles{6, 3};
constexpr int lamp_tile_size = 256;
constexpr float shadow_reach = 60;  // m from the camera

glm::mat4 lamp_view(const scenery::Light& light, int face) {
  Vec3 forward = light.direction;
  if (!light.is_spot()) {
    forward = Vec3(0);
    forward[face / 2] = face % 2 == 0 ? 1 : -1;
  }
  // What is nearer than the near plane is the lamp's own housing.
  return glm::perspective(light.is_spot() ? 2 * std::acos(light.cone) : pi / 2, 1.0F, 0.6F,
                          light.range) *
         glm::lookAt(light.position, light.position + forward,
                     std::abs(forward.z) > 0.9F ? y_axis : z_axis);
}

}  // namespace

void Lamps::draw(Gpu& gpu, const Viewpoint& view, std::span<const scenery::Light> lights,
                 const Casters* casters) {
  const std::vector<float> tiles = casters != nullptr
                                       ? cast_shadows(gpu, view.eye, lights, *casters)
                                       : std::vector<float>(lights.size(), -1);
  std::array<std::array<glm::vec4, 3>, scenery::most_lights> rows{};
  for (std::size_t i = 0; i < lights.size(); ++i) {
    const scenery::Light& light = lights[i];
    rows.at(i) = {
        {{light.position, light.range}, {light.colour, tiles[i]}, {light.direction, light.cone}}};
  }
  data_.write(rows.data());
  look_from(view, lights);
  gpu.set("lamp_data", data_, Sampling::nearest);
  gpu.set("lamp_lists", lists_, Sampling::nearest);
}

void Lamps::look_from(const Viewpoint& view, std::span<const scenery::Light> lights) const {
  lists_.write(scenery::LightGrid(lights, view.centred_view(), view.spread).lists.samples.data());
}

std::vector<float> Lamps::cast_shadows(Gpu& gpu, Vec3 eye, std::span<const scenery::Light> lights,
                                       const Casters& casters) {
  if (!shadow_map_) {
    gpu.set("lamp_shadow_map", shadow_map_.emplace(lamp_tiles * lamp_tile_size, Format::precise),
            Sampling::smooth);
  }
  std::vector<float> tiles(lights.size(), -1);
  for (const bool spots : {false, true}) {
    std::vector<Slot*> free;
    for (Slot& slot : slots_) {
      free.insert(free.end(), slot.for_spot == spots ? 1 : 0, &slot);
    }
    // A shadow fades out as the first light that has none comes as near.
    std::vector<std::size_t> chosen;
    float cut = shadow_reach;
    for (std::size_t i = 0; i < lights.size(); ++i) {
      const float distance = glm::distance(lights[i].position, eye);
      if (lights[i].shadowy && lights[i].is_spot() == spots && distance < cut) {
        chosen.size() < free.size() ? chosen.push_back(i) : void(cut = distance);
      }
    }
    const auto slot_kept_for = [&](std::size_t i) {
      return std::ranges::find(free, lights[i].position, &Slot::kept);
    };
    std::stable_partition(chosen.begin(), chosen.end(),
                          [&](std::size_t i) { return slot_kept_for(i) != free.end(); });
    for (const std::size_t i : chosen) {
      const auto slot = std::min(slot_kept_for(i), free.end() - 1);
      draw_slot(gpu, **slot, lights[i], casters);
      tiles[i] =
          static_cast<float>((*slot)->tile) +
          0.99F * glm::smoothstep(0.8F * cut, cut + 0.01F, glm::distance(lights[i].position, eye));
      free.erase(slot);
    }
  }
  return tiles;
}

void Lamps::draw_slot(Gpu& gpu, Slot& slot, const scenery::Light& light, const Casters& casters) {
  constexpr Material fixed{"caster", "moments", Blend::least_first, Depth::ignore};
  constexpr Material moving{"caster", "moments", Blend::least_last, Depth::ignore};
  constexpr float detail = 0.25F;
  gpu.set("lamp_place", glm::vec4(light.position, light.range));
  for (int face = 0; face < (light.is_spot() ? 1 : 6); ++face) {
    const int tile = slot.tile + face;
    const Vec2 size = 1.0F / Vec2(lamp_tiles);
    gpu.set_target(shadow_map_.value().target(),
                   {Vec2(glm::ivec2(tile % lamp_tiles.x, tile / lamp_tiles.x)) * size, size});
    const glm::mat4 seen = lamp_view(light, face);
    gpu.set("view_projection", seen);
    if (slot.kept == light.position) {
      gpu.fill("white", nullptr, Blend::replace_last);
    } else {
      gpu.clear_to_white();
      casters.fixed({gpu, scenery::Frustum(seen), light.position, detail, &fixed});
    }
    casters.moving({gpu, scenery::Frustum(seen), light.position, detail, &moving});
  }
  slot.kept = light.fixed ? std::optional(light.position) : std::nullopt;
}

}  // namespace hairpin::render
