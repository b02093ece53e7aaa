#pragma once

#include "client/present/duel/duel_sounds.hpp"
#include "client/present/duel/duel_visuals.hpp"
#include "client/present/presenter.hpp"

namespace hairpin::present {

/// Presents a sword fight by torchlight.
class DuelPresenter : public Presenter {
 public:
  static constexpr PresenterTraits traits{.has_unusual_controls = true,
                                          .fixes_camera = true,
                                          .aims_with_pointer = true,
                                          .turns_in_jumps = true,
                                          .map_extent = 22,
                                          .fire_scale = 0.3F,
                                          .light = duel_light,
                                          .add_waves = add_duel_waves,
                                          .garage_sheet = nullptr,
                                          .headings = {.racer = "FIGHTER", .score = "ROUNDS"}};

  using Presenter::Presenter;

  VisualsList make_visuals() const override;
  SoundsList make_sounds() const override;
  std::unique_ptr<FollowCameras> make_cameras(int racer) const override;
  std::unique_ptr<Controller> make_controller() const override;
  input::Forces forces(const netcode::RaceView& view) const override;
  Prompts prompts(const input::Bindings& bindings, const input::FrameInput& player) const override;
  float draw_panels(const HudFrame& frame) const override;
  std::string advice(const HudFrame& frame) const override;
  Announcement announce(const race::RaceEvent& event, const netcode::RaceView& view) const override;
  CameraKind driving_camera(CameraKind chosen, const netcode::RaceView& view,
                            bool in_headset) const override;
};

}  // namespace hairpin::present
