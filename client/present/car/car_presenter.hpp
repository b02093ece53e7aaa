#pragma once

#include "client/present/car/car_hud.hpp"
#include "client/present/presenter.hpp"

namespace hairpin::present {

/// Presents cars, and nothing that is particular to a mode. The modes with cars build on it, and a
/// mode that has no presenter gets it as it is.
class CarPresenter : public Presenter {
 public:
  static constexpr PresenterTraits traits{};

  CarPresenter(const track::Track& track, const race::Settings& settings)
      : Presenter(track, settings), cars_(settings) {}

  VisualsList make_visuals() const override;
  SoundsList make_sounds() const override;
  std::unique_ptr<FollowCameras> make_cameras(int racer) const override;
  std::unique_ptr<Controller> make_controller() const override;
  input::Forces forces(const netcode::RaceView& view) const override;
  Prompts prompts(const input::Bindings& bindings, const input::FrameInput& player) const override;
  GroundContacts ground_contacts(const netcode::RacerView& racer) const override;
  float draw_panels(const HudFrame& frame) const override;
  float showroom_scale() const override;

 protected:
  /// The dial of the followed car.
  Dial own_dial(const netcode::RaceView& view) const {
    return dial_of(cars_.of(view.seat), car_in(view.own()).state());
  }

 private:
  ShownCars cars_;
};

}  // namespace hairpin::present
