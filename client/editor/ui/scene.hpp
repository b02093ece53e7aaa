#pragma once

#include "client/editor/ui/workshop.hpp"

namespace hairpin::editor {

/// Keeps the renderer showing the workshop's preview, or its test drive.
class Scene {
 public:
  explicit Scene(render::Renderer& renderer) : renderer_(renderer) {}

  /// False while there is nothing to show.
  bool prepare(Workshop& shop);
  void advance(const Workshop& shop, float seconds);

 private:
  render::Renderer& renderer_;
  std::shared_ptr<const scenery::Scenery> scenery_;
  netcode::RaceView parked_;
  double clock_ = 0;  ///< s
};

}  // namespace hairpin::editor
