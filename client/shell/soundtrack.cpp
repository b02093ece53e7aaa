#include "client/shell/soundtrack.hpp"

namespace hairpin::shell {

Soundtrack::Soundtrack() : speakers_(audio::SoundDevice::open_speakers()) {
  if (speakers_) {
    waves_ = std::async(std::launch::async, present::synthesise_sounds);
  }
}

bool Soundtrack::is_ready() {
  if (waves_.valid() && waves_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    mixer_.emplace(waves_.get());
  }
  return mixer_.has_value();
}

void Soundtrack::play_menus(const std::string& sound) {
  if (!is_ready()) {
    return;
  }
  mixer_->set_music(present::menu_music);
  if (!sound.empty()) {
    mixer_->play({.sound = sound, .bus = audio::Bus::menus, .gain = 0.25F, .priority = 9});
  }
}

void Soundtrack::update(present::Presentation* race, const audio::Volumes& volumes, float seconds) {
  if (!is_ready()) {
    return;
  }
  audio::Listener listener;
  if (race != nullptr && race->pace() > 0) {
    listener = race->sound(*mixer_);
    present::hold_emitters(*mixer_, race->stage()->emitters, listener.position);
  }
  mixer_->update(listener, volumes, seconds);
}

}  // namespace hairpin::shell
