#include "client/shell/context.hpp"

namespace hairpin::shell {

Context::Context(LaunchOptions launch_options, bool has_sound_device)
    : options(std::move(launch_options)), has_sound(has_sound_device) {}

Context::~Context() {
  try {
    race.forget_seat();  // A player who starts the game again gets their car back.
    race.leave();
    if (groups) {
      groups->leave_now();
    }
  } catch (const std::exception& error) {
    std::fputs(fmt::format("{}\n", error.what()).c_str(), stderr);
  }
  identity.changes().finish_within(std::chrono::seconds(3));
  settings.save();
}

void Context::update() {
  screens.attempt([&] {
    identity.changes().update();
    server.update();
    social.update(screens.top().traits().is_playing);
    backdrop.update();
    race.update();
  });
  const Presentations shown = screens.presentations();
  for (std::size_t index = 0; index < shown.size(); ++index) {
    shown[index]->wear(players.at(index).input.head, preferences.headset.level_horizon);
  }
  screens.update();
}

}  // namespace hairpin::shell
