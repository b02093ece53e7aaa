#include "client/render/model_set.hpp"

#include "core/base/error.hpp"

namespace hairpin::render {

void ModelSet::Part::queue(const Pass& pass, Instance instance, std::span<const float> limits) {
  const Vec3 origin(instance.place);
  if (!pass.frustum.sees(scenery::Bounds::around(origin, radius * instance.place.w))) {
    return;
  }
  const auto add = [&](std::size_t level, float fade) {
    instance.tint.a = fade;
    levels[std::min(level, levels.size() - 1)].queued.push_back(instance);
  };
  const float distance = glm::distance(origin, pass.eye) / pass.detail;
  const auto level =
      static_cast<std::size_t>(std::ranges::upper_bound(limits, distance) - limits.begin());
  if (pass.caster != nullptr) {
    add(level + 1, 1);
  } else if (level < limits.size() && instance.tint.a < 1) {
    add(level, instance.tint.a);
  } else if (level < limits.size()) {
    const float left =
        1 - glm::smoothstep((1 - fade_band) * limits[level], limits[level], distance);
    add(level, left);
    if (left < 1 && level + 1 < limits.size()) {
      add(level + 1, std::min(-left, -1e-5F));
    }
  }
}

ModelSet::ModelSet(const scenery::Model& model) {
  std::map<const track::ModelTexture*, Texture> textures;
  for (const auto& [name, data] : model) {
    Part& part = parts_[scenery::part_named_in(name)];
    if (const track::ModelTexture* pixels = data.texture.get()) {
      if (!textures.contains(pixels)) {
        textures.emplace(
            pixels, Texture::from_pixels({pixels->width, pixels->height}, pixels->pixels.data()));
      }
      part.levels.back().skins.push_back({GpuMesh(data), textures.at(pixels)});
    } else {
      part.levels.push_back({GpuMesh(data), {}});
    }
    if (part.levels.size() == 1 && !data.vertices.empty()) {
      const scenery::Bounds own = data.bounds();
      part.bounds.add(own.low);
      part.bounds.add(own.high);
      part.radius = glm::length(glm::max(part.bounds.high, -part.bounds.low));
    }
  }
}

ModelSet::Part& ModelSet::part(const std::string& name) {
  const auto found = parts_.find(name);
  if (found == parts_.end()) {
    throw Error("A model lacks its part \"{}\".", name);
  }
  return found->second;
}

void ModelSet::draw(const Pass& pass, const Material& material) {
  Material skinned = material;
  skinned.define = "SKIN";
  for (std::size_t level = 0; level < 3; ++level) {
    for (auto& [name, part] : parts_) {
      if (level < part.levels.size() && !part.levels[level].queued.empty()) {
        Level& own = part.levels[level];
        pass.gpu.draw(pass.caster != nullptr ? *pass.caster : material, own.mesh, own.queued);
        for (Skin& skin : own.skins) {
          pass.gpu.set("skin", skin.texture, Sampling::tiled_finely);
          pass.gpu.draw(pass.caster != nullptr ? *pass.caster : skinned, skin.mesh, own.queued);
        }
        own.queued.clear();
      }
    }
  }
}

}  // namespace hairpin::render
