#include "client/shell/preferences.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "client/shell/set_aside.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "platform/files.hpp"

namespace hairpin::shell {
namespace {

constexpr int preferences_version = 1;

using Names = std::span<const std::string_view>;

/// The one list of what is in the file, for reading and for writing.
void for_each_setting(Preferences& preferences, auto&& visit) {
  constexpr std::array<std::string_view, 3> mirrors{"never", "on_board", "always"};
  auto& practice = preferences.practice;
  auto& hud = preferences.hud;
  visit("name", preferences.name);
  visit("server", preferences.server);
  visit("directory", preferences.directory);
  visit("track", preferences.track);
  visit("region", preferences.region);
  visit("anti_lock", preferences.aids.anti_lock);
  visit("traction_control", preferences.aids.traction_control);
  visit("steering_aid", preferences.aids.steering);
  for (const race::Mode* mode : race::all_modes()) {
    if (mode->borrows_events_of.empty()) {
      visit(mode == &race::default_mode() ? "car" : fmt::format("{}_car", mode->name),
            practice.cars_by_mode[std::string(mode->name)]);
    }
  }
  visit("event", practice.event);
  visit("weather", practice.weather, race::weather_names);
  visit("damage", practice.damage);
  visit("rubber_banding", practice.rubber_banding);
  visit("minute_of_day", practice.time.minutes, 0, 24 * 60 - 1);
  visit("cars", practice.cars, 1, race::max_racers);
  visit("laps", practice.laps, 1, race::max_laps);
  visit("difficulty", practice.difficulty, difficulty_names);
  visit("time_trial", practice.time_trial);
  visit("reversed", practice.reversed);
  visit("own_ghost", practice.own_ghost);
  visit("grid_slot", practice.grid_slot, random_slot, race::max_racers);
  visit("practice_minutes", practice.weekend.practice_minutes, 0, most_session_minutes);
  visit("qualifying_minutes", practice.weekend.qualifying_minutes, 0, most_session_minutes);
  visit("weekend_races", practice.weekend.races, 1, most_weekend_races);
  visit("later_grids", practice.weekend.later_grids, competition::grid_rule_names);
  visit("paint", practice.paint, 0, 0xFFFFFF);
  visit("full_screen", preferences.full_screen);
  visit("miles", hud.miles);
  visit("name_tags", hud.name_tags);
  visit("braking_line", hud.braking_line);
  visit("flashes", hud.flashes);
  visit("shake", hud.shake);
  visit("ping_and_frame_rate", hud.figures);
  visit("mirror", hud.mirror, mirrors);
  visit("camera", preferences.camera, Names(present::camera_names).first(present::driving_cameras));
  for (std::size_t bus = 0; bus < audio::bus_names.size(); ++bus) {
    visit(fmt::format("volume_{}", audio::bus_names.at(bus)), preferences.volumes.levels.at(bus));
  }
  visit("voice_chat", preferences.voice_chat);
  visit("force_strength", preferences.force_strength);
  visit("force_reversed", preferences.force_reversed);
  visit("level_horizon", preferences.headset.level_horizon);
  visit("vignette", preferences.headset.vignette);
  visit("seat_up_cm", preferences.headset.seat_up, -most_seat_travel, most_seat_travel);
  visit("seat_forward_cm", preferences.headset.seat_forward, -most_seat_travel, most_seat_travel);
  visit("has_raced", preferences.has_raced);
}

/// A key that is missing leaves its value as it is.
struct SettingReader {
  const JsonView& json;

  void operator()(const std::string& key, std::string& text) const {
    text = json.has(key) ? json[key].text() : text;
  }
  void operator()(const std::string& key, bool& on) const {
    on = json.has(key) ? json[key].boolean() : on;
  }
  void operator()(const std::string& key, float& share) const {
    share = json.has(key) ? json[key].real(0, 1) : share;
  }
  template <class Integer>
  void operator()(const std::string& key, Integer& number, int low, int high) const {
    number = json.has(key) ? static_cast<Integer>(json[key].integer(low, high)) : number;
  }
  template <class Enum>
  void operator()(const std::string& key, Enum& choice, Names names) const {
    if (json.has(key)) {
      const auto found = std::ranges::find(names, json[key].text());
      if (found == names.end()) {
        json[key].fail(fmt::format("must be one of: {}", fmt::join(names, ", ")));
      }
      choice = static_cast<Enum>(found - names.begin());
    }
  }
};

struct SettingWriter {
  Json& json;

  void operator()(const std::string& key, const auto& value) const { json[key] = value; }
  void operator()(const std::string& key, float share) const {
    json[key] = std::round(double{share} * 100) / 100;
  }
  void operator()(const std::string& key, auto number, int /*low*/, int /*high*/) const {
    json[key] = number;
  }
  void operator()(const std::string& key, auto choice, Names names) const {
    json[key] = names[static_cast<std::size_t>(choice)];
  }
};

Preferences read_preferences(const JsonView& json) {
  json.require_version(preferences_version);
  Preferences preferences;
  const SettingReader read{json};
  for_each_setting(preferences, read);
  render::Quality quality = preferences.graphics.quality();
  std::string effects;
  read("quality", quality, render::quality_names);
  read("effects", effects);
  preferences.graphics = with_switches(render::Graphics(quality), effects);
  if (json.has("tokens")) {
    for (const auto& token : json["tokens"].raw().items()) {
      preferences.tokens[token.key()] = json["tokens"][token.key()].text();
    }
  }
  return preferences;
}

void read_or_set_aside(const std::filesystem::path& file, int version, std::string& notice,
                       const std::function<void(const JsonView&)>& read) {
  if (!std::filesystem::exists(file)) {
    return;
  }
  const std::string text = read_file(file, mebibyte);
  Json parsed;
  try {
    parsed = parse_json(decode_text(text), file.string());
    read(JsonView(parsed, file.string()));
  } catch (const Error& error) {
    if (parsed.contains("version") && parsed["version"].is_number() &&
        parsed["version"] > version) {
      throw;
    }
    const std::filesystem::path aside = set_aside(file);
    notice += fmt::format("{}{} The file was set aside as {}.", notice.empty() ? "" : " ",
                          error.what(), aside.filename().string());
  }
}

void write_settings_file(const std::filesystem::path& file, const Json& json) {
  write_file(file, json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n", Readers::owner);
}

}  // namespace

Preferences load_preferences(const std::filesystem::path& folder, std::string& notice) {
  Preferences preferences;
  read_or_set_aside(folder / "settings.json", preferences_version, notice,
                    [&](const JsonView& json) { preferences = read_preferences(json); });
  read_or_set_aside(
      folder / "bindings.json", input::bindings_version, notice,
      [&](const JsonView& json) { preferences.bindings = input::bindings_from_json(json); });
  return preferences;
}

void save_preferences(Preferences preferences, const std::filesystem::path& folder) {
  Json json{{"version", preferences_version},
            {"tokens", preferences.tokens},
            {"effects", switches_of(preferences.graphics)}};
  const SettingWriter write{json};
  for_each_setting(preferences, write);
  write("quality", preferences.graphics.quality(), render::quality_names);
  std::filesystem::create_directories(folder);
  write_settings_file(folder / "settings.json", json);
  write_settings_file(folder / "bindings.json", bindings_to_json(preferences.bindings));
}

}  // namespace hairpin::shell
