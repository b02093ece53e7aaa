#include "client/api/publishing.hpp"

#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "platform/folders.hpp"

namespace hairpin::api {
namespace {

/// An empty object if there is no such file.
Json read_config(const std::filesystem::path& file) {
  return std::filesystem::exists(file) ? parse_json(decode_text(read_file(file)), file.string())
                                       : Json::object();
}

std::string text_at(const Json& json, const std::string& group, const std::string& key) {
  const Json& owner = group.empty() || !json.contains(group) ? json : json[group];
  return owner.contains(key) && owner[key].is_string() ? owner[key].get<std::string>() : "";
}

}  // namespace

std::string author_token(const Gateway& server) {
  const std::string url = server.address().url();
  const auto file = user_config_folder() / "author.json";
  Json kept = read_config(file);
  if (!kept.empty()) {
    JsonView(kept, file.string()).require_version(1);
  }
  if (std::string token = text_at(kept, "tokens", url); server.account(token)) {
    return token;
  }
  const Json settings = read_config(user_config_folder() / "settings.json");
  const std::string name(trimmed(text_at(settings, {}, "name")));
  std::string token = text_at(settings, "tokens", url + " player " + name);
  if (!server.account(token)) {
    token = server.sign_in_guest(name.empty() ? "Guest" : name, false, true).token;
  }
  kept["version"] = 1;
  kept["tokens"][url] = token;
  std::filesystem::create_directories(file.parent_path());
  write_file(file, kept.dump(2) + "\n", Readers::owner);
  return token;
}

Publication publish_track(const Gateway& server, const std::string& token, const std::string& name,
                          const track::TrackFiles& files) {
  if (trimmed(name).empty()) {
    throw Error("Give the track a name to be published under.");
  }
  const Json json =
      server.upload("/api/v1/me/tracks/" + percent_encode(name), token, track::pack_track(files));
  const JsonView answer(json, "The server's answer");
  const JsonView track = answer["track"];
  Publication published{track["name"].text(), track["hash"].text(), track["author"].text(), {}, {}};
  published.page = server.address().url() + "/leaderboards/" + percent_encode(published.name);
  for (const JsonView& warning : answer["warnings"].items(0, SIZE_MAX)) {
    published.warnings.push_back(warning.text());
  }
  return published;
}

}  // namespace hairpin::api
