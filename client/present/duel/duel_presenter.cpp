#include "client/present/duel/duel_presenter.hpp"

#include "client/present/duel/duel_cameras.hpp"
#include "client/present/duel/duel_hud.hpp"
#include "client/present/sound/contact_sounds.hpp"

namespace hairpin::present {

VisualsList DuelPresenter::make_visuals() const {
  VisualsList visuals;
  visuals.push_back(std::make_unique<DuelVisuals>(track(), settings()));
  return visuals;
}

SoundsList DuelPresenter::make_sounds() const {
  SoundsList sounds;
  sounds.push_back(std::make_unique<ContactSounds>(settings(), audio::Material::soil));
  sounds.push_back(std::make_unique<DuelSounds>());
  return sounds;
}

std::unique_ptr<FollowCameras> DuelPresenter::make_cameras(int /*racer*/) const {
  return std::make_unique<DuelCameras>();
}

float DuelPresenter::draw_panels(const HudFrame& frame) const {
  if (frame.view.bout) {
    draw_duel(frame, *frame.view.bout);
  }
  return 0;
}

std::string DuelPresenter::advice(const HudFrame& /*frame*/) const {
  return {};
}

Announcement DuelPresenter::announce(const rules::RaceEvent& event,
                                     const netcode::RaceView& view) const {
  Announcement told = Presenter::announce(event, view);
  // A hit is the event of the fighter who struck it.
  if (event.kind == rules::EventKind::hit && event.racer != view.seat) {
    told.flash = ui::accent;
  }
  return told;
}

CameraKind DuelPresenter::driving_camera(CameraKind /*chosen*/, const netcode::RaceView& view,
                                         bool in_headset) const {
  const bool has_fallen = view.own().health <= 0 && !in_headset;
  return has_fallen ? CameraKind::television : CameraKind::cockpit;
}

}  // namespace hairpin::present
