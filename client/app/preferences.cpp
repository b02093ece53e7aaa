#include "client/app/preferences.hpp"

#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/json.hpp"
#include "core/base/text.hpp"

namespace hairpin::app {
namespace {

constexpr int preferences_version = 1;

Preferences read_preferences(const JsonView& json) {
  json.require_version(preferences_version);
  const auto optional_text = [&](const char* key) { return json.has(key) ? json[key].text() : ""; };
  Preferences preferences{
      optional_text("name"), optional_text("server"), optional_text("track"), {}};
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
  const Json json{{"version", preferences_version},
                  {"name", preferences.name},
                  {"server", preferences.server},
                  {"track", preferences.track},
                  {"tokens", preferences.tokens}};
  std::filesystem::create_directories(file.parent_path());
  write_file(file, json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n", Readers::owner);
}

}  // namespace hairpin::app
