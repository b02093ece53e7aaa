#pragma once

#include "client/editor/ui/editor.hpp"
#include "client/present/race_scene.hpp"
#include "client/render/renderer.hpp"

namespace hairpin::editor {

/// Keeps the renderer showing the editor's preview, or its test drive.
class Scene {
 public:
  explicit Scene(render::Renderer& renderer) : renderer_(renderer) {}

  /// False while there is nothing to show.
  bool prepare(Editor& editor);
  /// With any `panes`, they take the place of the editing camera's view. A test drive has none.
  void advance(const Editor& editor, const std::vector<render::View>& panes, Vec2 canvas_size,
               float seconds);
  render::DrawCount draw(const std::filesystem::path& screenshot);

 private:
  render::Renderer& renderer_;
  std::shared_ptr<const scenery::Scenery> scenery_;
  std::optional<present::RaceScene> race_;  ///< Empty until there is a track to show.
  std::vector<render::View> views_;
  netcode::RaceView parked_;
  double clock_ = 0;  ///< s
};

}  // namespace hairpin::editor
