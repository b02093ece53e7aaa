#include "client/render/plant_visuals.hpp"

namespace hairpin::render {
namespace {

constexpr std::array<float, 3> tree_limits{75, 150, 230};
constexpr float card_limit = 2200;  // m
constexpr float grass_limit = 52;   // m

Instance instance_of(const scenery::Plant& plant, float sway) {
  Instance instance = Instance::at({plant.foot, glm::angleAxis(plant.turn, z_axis)}, plant.scale);
  instance.tint = {plant.tint, 1};
  instance.state.w = sway;
  return instance;
}

/// Adds a far tree's billboard, as card.vert takes it and tools/content/plants.py paints it.
void add_card(const scenery::Plant& plant, const scenery::Bounds& model, scenery::MeshData& mesh) {
  const float half = std::max({model.high.x, model.high.y, -model.low.x, -model.low.y});
  const auto corner = [&](float x, float y) {
    return scenery::Vertex{plant.foot, Vec3(x, y, plant.species), plant.tint,
                           plant.scale * glm::vec4(half, model.high.z, 0, 0)};
  };
  mesh.add_quad({corner(-1, 0), corner(1, 0), corner(1, 1), corner(-1, 1)});
}

}  // namespace

PlantVisuals::PlantVisuals(Gpu& gpu, const scenery::Scenery& scenery) : scenery_(scenery) {
  gpu.set("plant_portraits", Texture::load("plant_portraits"), Sampling::tiled);
  for (const scenery::Grove& grove : scenery.groves) {
    scenery::MeshData mesh;
    for (const scenery::Plant& plant : grove.plants) {
      add_card(plant, models_.part(scenery::species_names.at(plant.species)).bounds, mesh);
    }
    cards_.emplace_back(mesh);
  }
}

void PlantVisuals::draw_trees(const Pass& pass) {
  std::array<ModelSet::Part*, scenery::species_names.size()> species{};
  std::ranges::transform(scenery::species_names, species.begin(),
                         [&](const char* name) { return &models_.part(name); });
  for (const scenery::Grove& grove : scenery_.groves) {
    const bool near = grove.bounds.distance_to(pass.eye) < tree_limits.back() * pass.detail;
    if ((near || pass.caster != nullptr) && pass.frustum.sees(grove.bounds)) {
      for (const scenery::Plant& plant : grove.plants) {
        species.at(plant.species)->queue(pass, instance_of(plant, 0.0011F), tree_limits);
      }
    }
  }
  models_.draw(pass, {"model", "plant"});
}

void PlantVisuals::draw_cards(const Pass& pass) {
  pass.gpu.set("card_start", Vec2(1 - fade_band, 1) * tree_limits.back() * pass.detail);
  pass.gpu.set("card_end", card_limit * pass.detail);
  std::multimap<float, GpuMesh*> nearest_first;
  for (std::size_t i = 0; i < cards_.size(); ++i) {
    const scenery::Bounds& bounds = scenery_.groves[i].bounds;
    if (bounds.distance_to(pass.eye) < card_limit * pass.detail && pass.frustum.sees(bounds)) {
      nearest_first.emplace(bounds.distance_to(pass.eye), &cards_[i]);
    }
  }
  for (const auto& [distance, mesh] : nearest_first) {
    pass.gpu.draw({"card", "card", Blend::replace, Depth::write, true}, *mesh);
  }
}

void PlantVisuals::draw_grass(const Pass& pass) {
  const float reach = grass_limit * pass.detail;
  const glm::ivec2 low(glm::floor((Vec2(pass.eye) - reach) / scenery::lawn_size));
  const glm::ivec2 high(glm::floor((Vec2(pass.eye) + reach) / scenery::lawn_size));
  std::erase_if(lawns_, [&](const auto& lawn) {
    const glm::ivec2 square(lawn.first.first, lawn.first.second);
    return glm::clamp(square, low - 1, high + 1) != square;
  });
  ModelSet::Part& part = models_.part("tuft");
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      const auto [lawn, is_new] = lawns_.try_emplace({x, y});
      for (const scenery::Plant& tuft :
           is_new ? grow_lawn(scenery_, {x, y}) : std::vector<scenery::Plant>()) {
        lawn->second.push_back(instance_of(tuft, 0.4F));
      }
      // Each tuft shrinks into the ground at a distance of its own, so the grass thins out.
      float limit = reach;
      for (Instance tuft : lawn->second) {
        limit = std::max(limit * 0.9965F, 0.3F * reach);
        tuft.place.w *=
            1 - glm::smoothstep(0.7F * limit, limit, glm::distance(Vec3(tuft.place), pass.eye));
        if (tuft.place.w > 0.05F && pass.frustum.sees(scenery::Bounds::around(tuft.place, 1))) {
          part.levels.front().queued.push_back(tuft);
        }
      }
    }
  }
  models_.draw(pass, {"model", "plant", Blend::replace, Depth::write, true, "BLADES"});
}

}  // namespace hairpin::render
