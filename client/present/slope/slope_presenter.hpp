#pragma once

#include "client/present/presenter.hpp"
#include "client/present/slope/snowboard_sheet.hpp"

namespace hairpin::present {

/// Presents snowboarders, with their gates and their tricks.
class SlopePresenter : public Presenter {
 public:
  static constexpr PresenterTraits traits{
      .has_unusual_controls = true,
      .garage_sheet = snowboard_sheet,
      .headings = {.racer = "RIDER", .score_beside_time = "TRICKS"}};

  using Presenter::Presenter;

  VisualsList make_visuals() const override;
  SoundsList make_sounds() const override;
  std::unique_ptr<FollowCameras> make_cameras(int racer) const override;
  std::unique_ptr<Controller> make_controller() const override;
  input::Forces forces(const netcode::RaceView& view) const override;
  Prompts prompts(const input::Bindings& bindings, const input::FrameInput& player) const override;
  GroundContacts ground_contacts(const netcode::RacerView& racer) const override;
  float draw_panels(const HudFrame& frame) const override;
  std::string advice(const HudFrame& frame) const override;
  Announcement announce(const race::RaceEvent& event, const netcode::RaceView& view) const override;
};

}  // namespace hairpin::present
