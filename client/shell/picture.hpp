#pragma once

#include "client/render/renderer.hpp"
#include "client/shell/game.hpp"

namespace hairpin::shell {

/// Keeps the renderer showing the game's present track and cars.
class Picture {
 public:
  explicit Picture(render::Renderer& renderer) : renderer_(renderer) {}

  /// Loads what is new. Returns whether there was anything.
  bool prepare(const Game& game);

  /// `seconds` move the menus' backdrop. A race goes by `race_seconds`, times its own pace.
  /// In a headset, which `is_worn` says, the backdrop's camera keeps still.
  void advance(const Game& game, Vec2 canvas_size, float seconds, float race_seconds,
               bool is_worn = false);

 private:
  /// All that the menus' backdrop depends on.
  using Parking =
      std::tuple<sim::CarFile, rules::Weather, rules::TimeOfDay, std::uint32_t, std::string>;

  render::Renderer& renderer_;
  std::shared_ptr<const Stage> stage_;
  std::weak_ptr<Presentation> shown_;
  std::optional<Parking> parking_;
  netcode::RaceView parked_;
  double clock_ = 0;  ///< s
  float showroom_scale_ = 1;
  float turntable_ = 0;  ///< rad
};

}  // namespace hairpin::shell
