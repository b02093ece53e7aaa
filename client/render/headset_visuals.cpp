#include "client/render/headset_visuals.hpp"

namespace hairpin::render {
namespace {

/// A vertex's colour is its place in the picture, whose first row is its top.
scenery::MeshData panel_mesh(glm::ivec2 pixels) {
  const Vec2 size = panel_height * Vec2(pixels) / static_cast<float>(pixels.y);
  const auto corner = [&](float across, float down) {
    return scenery::Vertex{
        {panel_distance, (0.5F - Vec2(across, down)) * size}, -x_axis, {across, down, 0}};
  };
  scenery::MeshData mesh;
  mesh.add_quad({corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0)});
  return mesh;
}

scenery::MeshData beam_mesh(Vec3 from, Vec3 to) {
  scenery::MeshData mesh;
  for (const Vec3 half : {0.002F * y_axis, 0.002F * z_axis}) {
    mesh.add_quad({from - half, to - half, to + half, from + half}, Vec3(0));
  }
  return mesh;
}

}  // namespace

std::vector<Ogre::RenderTarget*> HeadsetVisuals::targets_for(const Stereo& stereo) {
  eyes_.resize(stereo.eyes.size());
  std::vector<Ogre::RenderTarget*> targets;
  for (std::unique_ptr<RenderTarget>& eye : eyes_) {
    if (!eye || eye->light.size() != stereo.size) {
      eye = std::make_unique<RenderTarget>(stereo.size);
    }
    targets.push_back(&eye->target());
  }
  return targets;
}

void HeadsetVisuals::draw_over(Gpu& gpu, const Stereo& stereo, const Texture& panel) {
  panel_.replace(panel_mesh(panel.size()));
  beam_.replace(stereo.beam ? beam_mesh(stereo.beam->front(), stereo.beam->back())
                            : scenery::MeshData());
  gpu.set("panel", panel, Sampling::smooth);
  gpu.set("vignette", stereo.vignette);
  for (std::size_t eye = 0; eye < eyes_.size(); ++eye) {
    gpu.set_target(picture(eye).target());
    Viewpoint(CameraView{.near = 0.05F}, stereo.eyes[eye]).apply(gpu);
    if (stereo.vignette > 0.01F) {
      gpu.fill("vignette", nullptr, Blend::over);
    }
    gpu.draw({"panel", "panel", Blend::over, Depth::ignore, true}, panel_);
    gpu.draw({"panel", "panel", Blend::over, Depth::ignore, true, "BEAM"}, beam_);
  }
}

void HeadsetVisuals::copy_to_screen(Gpu& gpu, Ogre::RenderTarget& screen, glm::ivec2 size) const {
  gpu.set_target(screen);
  gpu.clear_to_black();
  const auto count = static_cast<float>(eyes_.size());
  Vec2 tile = Vec2(picture(0).size()) / Vec2(size);
  tile /= std::max(count * tile.x, tile.y);
  for (std::size_t eye = 0; eye < eyes_.size(); ++eye) {
    gpu.set_target(
        screen, {0.5F + tile.x * (static_cast<float>(eye) - count / 2), 0.5F - tile.y / 2, tile});
    gpu.fill("copy", &picture(eye));
  }
  gpu.set_target(screen);
}

}  // namespace hairpin::render
