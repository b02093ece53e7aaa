#pragma once

#include "client/render/stereo.hpp"
#include "client/render/viewpoint.hpp"

namespace hairpin::render {

/// The eyes' pictures, and what a headset has in them besides the world.
class HeadsetVisuals {
 public:
  /// Returns a target for each eye. They are made anew if their size has changed.
  std::vector<Ogre::RenderTarget*> targets_for(const Stereo& stereo);
  /// An eye's finished picture, in the screen's colours.
  const Texture& picture(std::size_t eye) const { return eyes_.at(eye)->light; }

  /// Draws the vignette, the panel and the pointer over each eye's picture.
  void draw_over(Gpu& gpu, const Stereo& stereo, const Texture& panel);
  /// Shows the eyes side by side.
  void copy_to_screen(Gpu& gpu, Ogre::RenderTarget& screen, glm::ivec2 size) const;

 private:
  std::vector<std::unique_ptr<RenderTarget>> eyes_;
  GpuMesh panel_;
  GpuMesh beam_;
};

}  // namespace hairpin::render
