#pragma once

#include "client/present/presentation.hpp"
#include "client/present/race_scene.hpp"
#include "client/render/renderer.hpp"

namespace hairpin::present {

/// How one frame of the picture moves on.
struct PictureStep {
  float showroom_seconds = 0;  ///< Moves the backdrop of the menus.
  float race_seconds = 0;      ///< Moves a race, after being multiplied by its pace.
  bool shows_aids = false;     ///< The mirror and the braking line.
  bool turns_car = false;      ///< The showroom's car turns, as it does in the garage.
  bool in_headset = false;     ///< The showroom's camera keeps still.
};

/// Keeps the renderer showing either a race or the showroom. Each frame, call one `show`, then
/// `advance`, then `draw`. If either of the first two throws, the picture is left empty.
class Picture {
 public:
  explicit Picture(render::Renderer& renderer) : renderer_(renderer) {}

  /// Each `show` loads whatever has changed, and returns whether anything had.
  /// `players` share one race, and each is drawn in their own viewport. There must be at least one.
  bool show(const Presentations& players);
  /// `stage` may be null, which changes nothing. Pass false for `is_for_stage` while the showroom's
  /// car is for a track that is still loading: the car on show then stays.
  bool show(const std::shared_ptr<const Stage>& stage, const Showroom& showroom, bool is_for_stage);

  /// `canvas` is the whole window's.
  void advance(const ui::Canvas& canvas, const PictureStep& step);
  /// Also saves the frame as a PNG file, unless `screenshot` is empty. `stereo` is null without a
  /// headset.
  render::DrawCount draw(const std::filesystem::path& screenshot, const render::Stereo* stereo);

 private:
  /// Each player has a scene of their own, because a cockpit, the rain and the rivals that are left
  /// out all depend on the camera.
  struct PlayerScene {
    std::weak_ptr<const Presentation> player;
    std::unique_ptr<RaceScene> scene;
  };

  void show_stage(const std::shared_ptr<const Stage>& stage);
  void clear_scenes();
  void advance_player(const PlayerScene& shown, const ui::Canvas& canvas, const PictureStep& step);
  void advance_showroom(const PictureStep& step);

  render::Renderer& renderer_;
  std::shared_ptr<const Stage> stage_;
  std::vector<PlayerScene> players_;
  std::optional<Showroom> showroom_;
  std::optional<RaceScene> showroom_scene_;
  render::Scene sky_;  ///< Drawn while there is no other scene.
  std::vector<render::View> views_{1};
  netcode::RaceView parked_;
  double clock_ = 0;     ///< s
  float turntable_ = 0;  ///< rad
};

}  // namespace hairpin::present
