#include "client/present/duel/duel_presenter.hpp"

#include "client/present/duel/duel_cameras.hpp"
#include "client/present/duel/duel_hud.hpp"
#include "client/present/duel/sword_controller.hpp"
#include "client/present/sound/contact_sounds.hpp"
#include "core/modes/duel/mode.hpp"

namespace hairpin::present {

VisualsList DuelPresenter::make_visuals() const {
  VisualsList visuals;
  visuals.push_back(std::make_unique<DuelVisuals>(track(), settings()));
  return visuals;
}

SoundsList DuelPresenter::make_sounds() const {
  SoundsList sounds;
  sounds.push_back(std::make_unique<ContactSounds>(*this, audio::Material::soil));
  sounds.push_back(std::make_unique<DuelSounds>());
  return sounds;
}

std::unique_ptr<FollowCameras> DuelPresenter::make_cameras(int /*racer*/) const {
  return std::make_unique<DuelCameras>();
}

std::unique_ptr<Controller> DuelPresenter::make_controller() const {
  return std::make_unique<SwordController>();
}

input::Forces DuelPresenter::forces(const netcode::RaceView& view) const {
  constexpr int ticks_felt = 20;
  const bool feels_a_blow = std::ranges::any_of(view.events, [&](const race::RaceEvent& event) {
    return (event.kind == duel::hit_event || event.kind == duel::parry_event) &&
           view.tick() < event.tick + ticks_felt;
  });
  return {.thump = feels_a_blow ? 1.0F : 0.0F};
}

Prompts DuelPresenter::prompts(const input::Bindings& bindings,
                               const input::FrameInput& player) const {
  using input::Action;
  Prompts prompts{
      {prompt_for_both(bindings, player, Action::step_forward, Action::step_back),
       "Close, give way"},
      {prompt_for_both(bindings, player, Action::step_left, Action::step_right), "Circle"}};
  if (!player.tracked_hand) {
    const std::string_view device = player.device == input::keyboard ? input::mouse : player.device;
    const std::string aim = input::prompt_for(bindings, Action::aim_left, device);
    prompts.emplace_back(aim.starts_with("Mouse axis") ? "Mouse" : aim, "Guard a side");
    prompts.emplace_back(input::prompt_for(bindings, Action::strike, device),
                         "Draw back, then cut");
  }
  prompts.emplace_back(input::prompt_for(bindings, Action::pause, player.device), "Pause");
  return prompts;
}

float DuelPresenter::draw_panels(const HudFrame& frame) const {
  draw_duel(frame);
  return 0;
}

std::string DuelPresenter::advice(const HudFrame& /*frame*/) const {
  return {};
}

Announcement DuelPresenter::announce(const race::RaceEvent& event,
                                     const netcode::RaceView& view) const {
  Announcement told = Presenter::announce(event, view);
  // A hit is the event of the fighter who struck it.
  if (event.kind == duel::hit_event && event.racer != view.seat) {
    told.flash = ui::accent;
  }
  return told;
}

CameraKind DuelPresenter::driving_camera(CameraKind /*chosen*/, const netcode::RaceView& view,
                                         bool in_headset) const {
  const bool has_fallen =
      view.mode<duel::State>().fighters.at(view.seat).health <= 0 && !in_headset;
  return has_fallen ? CameraKind::television : CameraKind::cockpit;
}

}  // namespace hairpin::present
