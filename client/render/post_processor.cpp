#include "client/render/post_processor.hpp"

namespace hairpin::render {

PostProcessor::PostProcessor(glm::ivec2 size)
    : scene_(size),
      halves_{Texture(size / 2, Format::light), Texture(size / 2, Format::light)},
      toned_(size, Format::colour) {
  // Halve down to about the same size on any screen, so that a glow is always as wide.
  for (size /= 4; glare_.empty() || size.y > 8; size /= 2) {
    glare_.emplace_back(size, Format::light);
  }
}

void PostProcessor::add_depth_effects(Gpu& gpu, const Graphics& graphics, const Viewpoint& view,
                                      const Viewpoint& at_opening) {
  if (!graphics.has(Effect::ambient_occlusion) && !graphics.has(Effect::light_shafts) &&
      !graphics.has(Effect::motion_blur)) {
    return;
  }
  // In doubles, since the two are nearly the same, and far from the origin.
  gpu.set("to_shutter_opening",
          glm::mat4(glm::dmat4(at_opening.projection) * glm::dmat4(at_opening.view) *
                    glm::inverse(glm::dmat4(view.projection) * glm::dmat4(view.view))));
  gpu.set("scene_light", scene_.light, Sampling::smooth);
  gpu.set_target(halves_[0].target());
  gpu.fill("veil");
  for (const int axis : {0, 1}) {
    gpu.set_target(halves_.at(1 - axis).target());
    gpu.set("blur_step", Vec2(1 - axis, axis) / Vec2(halves_[0].size()));
    gpu.fill("veil_blur", &halves_.at(axis), Blend::replace, axis == 0 ? "" : "LAST");
  }
  gpu.set_target(scene_.light.target());
  gpu.fill("copy", halves_.data(), Blend::veil);
}

void PostProcessor::copy_scene(Gpu& gpu) {
  gpu.set_target(halves_[0].target());
  gpu.fill("copy", &scene_.light);
  gpu.set("scene_copy", halves_[0], Sampling::smooth);
}

void PostProcessor::bloom(Gpu& gpu) {
  const auto step = [&](const Texture& from, const Texture& to, Blend blend,
                        std::string_view define) {
    gpu.set_target(to.target());
    gpu.set("blur_step", (blend == Blend::add ? 0.6F : 1.0F) / Vec2(from.size()));
    gpu.fill("bloom", &from, blend, define);
  };
  step(scene_.light, glare_.front(), Blend::replace, "BRIGHT");
  for (std::size_t i = 1; i < glare_.size(); ++i) {
    step(glare_[i - 1], glare_[i], Blend::replace, {});
  }
  for (std::size_t i = glare_.size() - 1; i > 0; --i) {
    step(glare_[i], glare_[i - 1], Blend::add, {});
  }
  gpu.set("glare", glare_.front(), Sampling::smooth);
}

void PostProcessor::finish(Gpu& gpu, const Graphics& graphics, Ogre::RenderTarget& screen) {
  if (graphics.has(Effect::bloom)) {
    bloom(gpu);
  }
  const bool smoothed = graphics.has(Effect::anti_aliasing);
  gpu.set_target(smoothed ? toned_.target() : screen);
  gpu.fill("finish", &scene_.light);
  if (smoothed) {
    gpu.set_target(screen);
    gpu.fill("smooth_edges", &toned_);
  }
}

}  // namespace hairpin::render
