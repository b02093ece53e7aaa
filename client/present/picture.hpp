#pragma once

#include "client/present/presentation.hpp"
#include "client/present/race_scene.hpp"
#include "client/render/renderer.hpp"

namespace hairpin::present {

/// What stands on the grid behind the menus.
struct Showroom {
  catalogue::CarPointer car;
  std::uint32_t paint = 0;
  std::string event = {};
  race::Weather weather = race::Weather::clear;
  race::TimeOfDay time = {};

  bool operator==(const Showroom&) const = default;
};

/// How one frame of the picture moves on.
struct PictureStep {
  Vec2 canvas_size{1};
  float showroom_seconds = 0;  ///< Moves the backdrop of the menus.
  float race_seconds = 0;      ///< Moves a race, after being multiplied by its pace.
  bool shows_aids = false;     ///< The mirror and the braking line.
  bool turns_car = false;      ///< The showroom's car turns, as it does in the garage.
  bool in_headset = false;     ///< The showroom's camera keeps still.
};

/// Keeps the renderer showing either a race or the showroom. Each frame, call one `show`, then
/// `advance`, then `draw`.
class Picture {
 public:
  explicit Picture(render::Renderer& renderer) : renderer_(renderer) {}

  /// Each `show` loads whatever has changed, and returns whether anything had.
  bool show(const std::shared_ptr<const Presentation>& race);
  /// `stage` may be null, which changes nothing. Pass false for `is_for_stage` while the showroom's
  /// car is for a track that is still loading: the car on show then stays.
  bool show(const std::shared_ptr<const Stage>& stage, const Showroom& showroom, bool is_for_stage);

  void advance(const PictureStep& step);
  /// Also saves the frame as a PNG file, unless `screenshot` is empty. `stereo` is null without a
  /// headset.
  render::DrawCount draw(const std::filesystem::path& screenshot, const render::Stereo* stereo);

 private:
  void show_stage(const std::shared_ptr<const Stage>& stage);

  render::Renderer& renderer_;
  std::shared_ptr<const Stage> stage_;
  std::weak_ptr<const Presentation> race_;
  std::optional<Showroom> showroom_;
  std::optional<RaceScene> scene_;  ///< Of the race, or of the showroom.
  render::Scene sky_;               ///< Drawn until there is a stage.
  std::vector<render::View> views_{1};
  netcode::RaceView parked_;
  double clock_ = 0;     ///< s
  float turntable_ = 0;  ///< rad
};

}  // namespace hairpin::present
