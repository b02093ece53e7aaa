#include "client/app/soundtrack.hpp"

namespace hairpin::app {

Soundtrack::Soundtrack() : speakers_(audio::SoundDevice::open_speakers()) {
  if (speakers_) {
    waves_ = std::async(std::launch::async, audio::synthesise_sounds);
  }
}

void Soundtrack::update(const Game& game, const std::string& menu_sound, float seconds) {
  if (waves_.valid() && waves_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    mixer_.emplace(waves_.get());
  }
  if (!mixer_) {
    return;
  }
  audio::Ears ears;
  mixer_->set_music(audio::menu_music);
  if (const auto presentation = game.presentation(); presentation && presentation->pace() > 0) {
    ears = presentation->sound(*mixer_);
    audio::hold_emitters(*mixer_, presentation->stage()->emitters, ears.position);
  }
  if (!menu_sound.empty()) {
    mixer_->play({.sound = menu_sound, .bus = audio::Bus::menus, .gain = 0.25F, .priority = 9});
  }
  mixer_->update(ears, game.preferences().volumes, seconds);
}

}  // namespace hairpin::app
