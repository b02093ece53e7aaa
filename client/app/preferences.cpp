#include "client/app/preferences.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/json.hpp"
#include "core/base/text.hpp"

namespace hairpin::app {
namespace {

constexpr int preferences_version = 1;

void for_each_switch(auto& preferences, auto visit) {
  visit("anti_lock", preferences.aids.anti_lock);
  visit("traction_control", preferences.aids.traction_control);
  visit("steering_aid", preferences.aids.steering);
  visit("damage", preferences.practice.damage);
  visit("rubber_banding", preferences.practice.rubber_banding);
}

Preferences read_preferences(const JsonView& json) {
  json.require_version(preferences_version);
  const auto optional_text = [&](const char* key) { return json.has(key) ? json[key].text() : ""; };
  Preferences preferences{
      optional_text("name"),  optional_text("server"), optional_text("track"), {}, {}, {},
      optional_text("region")};
  for_each_switch(preferences, [&](const char* key, bool& on) {
    on = json.has(key) ? json[key].boolean() : on;
  });
  preferences.practice.car = optional_text("car");
  if (json.has("weather")) {
    const auto weather = rules::weather_named(json["weather"].text());
    if (!weather) {
      json["weather"].fail(
          fmt::format("must be one of: {}", fmt::join(rules::weather_names, ", ")));
    }
    preferences.practice.weather = *weather;
  }
  if (json.has("quality")) {
    const auto quality = render::quality_named(json["quality"].text());
    if (!quality) {
      json["quality"].fail(
          fmt::format("must be one of: {}", fmt::join(render::quality_names, ", ")));
    }
    preferences.graphics = render::Graphics(*quality);
  }
  preferences.graphics = with_switches(preferences.graphics, optional_text("effects"));
  if (json.has("tokens")) {
    for (const auto& token : json["tokens"].raw().items()) {
      preferences.tokens[token.key()] = json["tokens"][token.key()].text();
    }
  }
  return preferences;
}

}  // namespace

Preferences load_preferences(const std::filesystem::path& file, std::string& notice) {
  if (!std::filesystem::exists(file)) {
    return {};
  }
  const std::string text = read_file(file, mebibyte);
  Json parsed;
  try {
    parsed = parse_json(decode_text(text), file.string());
    return read_preferences(JsonView(parsed, file.string()));
  } catch (const Error& error) {
    if (parsed.contains("version") && parsed["version"].is_number() &&
        parsed["version"] > preferences_version) {
      throw;
    }
    std::filesystem::path aside;
    for (int copy = 1; aside.empty() || std::filesystem::exists(aside); ++copy) {
      aside = fmt::format("{}.damaged-{}", file.string(), copy);
    }
    std::filesystem::rename(file, aside);
    notice =
        fmt::format("{} The file was set aside as {}.", error.what(), aside.filename().string());
    return {};
  }
}

void save_preferences(const Preferences& preferences, const std::filesystem::path& file) {
  Json json{{"version", preferences_version},  {"name", preferences.name},
            {"server", preferences.server},    {"track", preferences.track},
            {"region", preferences.region},    {"tokens", preferences.tokens},
            {"car", preferences.practice.car}, {"weather", name_of(preferences.practice.weather)}};
  json["quality"] =
      render::quality_names.at(static_cast<std::size_t>(preferences.graphics.quality()));
  json["effects"] = switches_of(preferences.graphics);
  for_each_switch(preferences, [&](const char* key, bool on) { json[key] = on; });
  std::filesystem::create_directories(file.parent_path());
  write_file(file, json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n", Readers::owner);
}

}  // namespace hairpin::app
