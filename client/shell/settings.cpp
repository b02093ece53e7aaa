#include "client/shell/settings.hpp"

#include "core/base/address.hpp"
#include "core/base/text.hpp"
#include "platform/folders.hpp"

namespace hairpin::shell {

Settings::Settings(const LaunchOptions& options)
    : preferences_(load_preferences(user_config_folder(), notice_)),
      graphics_(with_switches(
          options.quality ? render::Graphics(*options.quality) : preferences_.graphics,
          options.effects)) {
  if (!options.server.empty()) {
    preferences_.server = parse_server_url(options.server).url();
  } else if (preferences_.server.empty()) {
    preferences_.server = Address{"127.0.0.1", default_gateway_port}.url();
  }
  if (preferences_.name.empty() || !is_printable(preferences_.name)) {
    preferences_.name = default_name;
  }
  PracticeOptions& practice = preferences_.practice;
  if (options.unattended()) {
    set_aside_.emplace(std::exchange(preferences_.track, {}), std::exchange(practice, {}));
  }
  practice.time = options.time.value_or(practice.time);
  practice.cars = options.cars.value_or(practice.cars);
  practice.laps = options.laps == 0 ? practice.laps : options.laps;
  practice.weather = options.weather.value_or(practice.weather);
  practice.reversed = practice.reversed || options.reversed;
  if (!options.mode.empty()) {
    practice.time_trial = race::mode_named(options.mode).against_the_clock;
  }
}

void Settings::save() const {
  try {
    Preferences saved = preferences_;
    if (set_aside_) {
      std::tie(saved.track, saved.practice) = *set_aside_;
    }
    save_preferences(std::move(saved), user_config_folder());
  } catch (const std::exception& error) {
    std::fputs(fmt::format("{}\n", error.what()).c_str(), stderr);
  }
}

}  // namespace hairpin::shell
