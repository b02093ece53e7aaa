#pragma once

#include "client/present/arena/arena_waves.hpp"
#include "client/present/car/car_presenter.hpp"

namespace hairpin::present {

/// Presents model cars, with the coins and the power-ups that they collect.
class ArenaPresenter : public CarPresenter {
 public:
  static constexpr PresenterTraits traits{.add_waves = add_arena_waves};

  using CarPresenter::CarPresenter;

  VisualsList make_visuals() const override;
  SoundsList make_sounds() const override;
  float draw_panels(const HudFrame& frame) const override;
  Announcement announce(const race::RaceEvent& event, const netcode::RaceView& view) const override;
};

}  // namespace hairpin::present
