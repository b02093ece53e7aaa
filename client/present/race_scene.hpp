#pragma once

#include "client/present/presenter.hpp"
#include "client/render/view.hpp"

namespace hairpin::present {

/// Fills the renderer's scene from one race, a frame at a time.
class RaceScene {
 public:
  RaceScene(std::shared_ptr<const scenery::Scenery> scenery, const race::Settings& settings);

  /// `view` must be of this race. `density` multiplies the number of particles.
  void advance(const netcode::RaceView& view, const render::CameraView& camera, float seconds,
               float density);

  // These two are as of the last `advance`.
  render::Scene& scene() {
    scene_.skid_marks = &skid_marks_.mesh();
    return scene_;
  }
  /// The camera's view, over the whole screen.
  const render::View& main_view() const { return main_view_; }

  const Presenter& presenter() const { return *presenter_; }

 private:
  scenery::Daylight light_at(float wetness) const;
  void move_camera(const render::CameraView& camera, float seconds);
  void leave_trails(SceneFrame step);
  void add_figures(const std::vector<Figure>& figures);

  std::shared_ptr<const scenery::Scenery> scenery_;
  std::unique_ptr<Presenter> presenter_;
  VisualsList visuals_;
  Particles particles_;
  SkidMarks skid_marks_;
  render::ModelPointer figure_model_;  ///< Loaded when the first figure is shown.
  render::Scene scene_;
  render::View main_view_;
  std::optional<netcode::RaceView> last_;
  float clock_ = 0;  ///< s
};

}  // namespace hairpin::present
