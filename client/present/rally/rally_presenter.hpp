#pragma once

#include "client/present/car/car_presenter.hpp"

namespace hairpin::present {

/// Presents cars in open country, and points the way to the next checkpoint.
class RallyPresenter : public CarPresenter {
 public:
  static constexpr PresenterTraits traits{.has_mirror = true};

  using CarPresenter::CarPresenter;

  VisualsList make_visuals() const override;
  SoundsList make_sounds() const override;
  float draw_panels(const HudFrame& frame) const override;
  Announcement announce(const race::RaceEvent& event, const netcode::RaceView& view) const override;
};

}  // namespace hairpin::present
