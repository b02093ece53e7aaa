#pragma once

#include "client/present/car/car_presenter.hpp"

namespace hairpin::present {

/// Presents laps of a road: a race, or a time trial.
class CircuitPresenter : public CarPresenter {
 public:
  static constexpr PresenterTraits traits{.has_mirror = true};

  using CarPresenter::CarPresenter;

  float draw_panels(const HudFrame& frame) const override;
  std::string advice(const HudFrame& frame) const override;
  Announcement announce(const race::RaceEvent& event, const netcode::RaceView& view) const override;
  scenery::MeshData braking_line(const ai::Guide& guide,
                                 const netcode::RaceView& view) const override;
};

}  // namespace hairpin::present
