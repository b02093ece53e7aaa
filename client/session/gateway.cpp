#include "client/session/gateway.hpp"

#include <climits>
#include <thread>

#include <nlohmann/json.hpp>

#include "client/session/http_client.hpp"
#include "core/base/error.hpp"

namespace hairpin::session {
namespace {

constexpr const char* answer_name = "The server's answer";

std::string body_of(HttpReply reply, const Address& server) {
  if (reply.status / 100 == 2) {
    return std::move(reply.body);
  }
  const Json json = Json::parse(reply.body.substr(0, 4096), nullptr, false);
  const Json::json_pointer message("/error/message");
  if (json.contains(message) && json[message].is_string()) {
    throw Error("{}", json[message].get<std::string>());
  }
  throw Error("{} answered with HTTP status {}. Is it a Hairpin server?", server.url(),
              reply.status);
}

Json json_call(const Address& server, const HttpCall& call) {
  return parse_json(body_of(http_call(server, call), server), answer_name);
}

std::string race_path(const std::string& race_id) {
  return "/api/v1/races/" + percent_encode(race_id);
}

}  // namespace

void Gateway::check_compatible() const {
  const Json json = json_call(address_, {"/api/v1/version", {}, {}});
  check_versions(JsonView(json, answer_name));
}

std::vector<RunningRace> Gateway::running_races(const std::string& token) const {
  const Json json = json_call(address_, {"/api/v1/races", token, {}});
  std::vector<RunningRace> races;
  for (const JsonView& race : JsonView(json, answer_name)["races"].items(0, SIZE_MAX)) {
    races.push_back({race["id"].text(), race["track"].text(), race["own"].boolean()});
  }
  return races;
}

std::optional<Match> Gateway::join_race(const std::string& race_id,
                                        const std::string& token) const {
  HttpReply reply = http_call(address_, {race_path(race_id) + "/seat", token, "{}"});
  if (reply.status == 404) {
    return std::nullopt;
  }
  const Json json = parse_json(body_of(std::move(reply), address_), answer_name);
  return read_match(JsonView(json, answer_name), address_.host);
}

std::string Gateway::sign_in(const std::string& name, bool bot) const {
  const Json json =
      json_call(address_, {"/api/v1/guests", {}, dump_json({{"name", name}, {"bot", bot}})});
  return JsonView(json, answer_name)["token"].text();
}

bool Gateway::knows_token(const std::string& token) const {
  HttpReply reply = http_call(address_, {"/api/v1/me", token, {}});
  return reply.status != 401 && !body_of(std::move(reply), address_).empty();
}

std::vector<TrackListing> Gateway::tracks() const {
  const Json json = json_call(address_, {"/api/v1/tracks", {}, {}});
  std::vector<TrackListing> tracks;
  for (const JsonView& track : JsonView(json, answer_name)["tracks"].items(0, SIZE_MAX)) {
    tracks.push_back({track["name"].text(), track["title"].text(), track["hash"].text()});
  }
  return tracks;
}

std::string Gateway::track_package(const std::string& hash) const {
  return body_of(http_call(address_, {"/api/v1/tracks/" + percent_encode(hash), {}, {}}), address_);
}

std::vector<BoardRow> Gateway::board(const std::string& track, int limit) const {
  const Json json = json_call(
      address_,
      {fmt::format("/api/v1/leaderboards/{}?limit={}", percent_encode(track), limit), {}, {}});
  std::vector<BoardRow> rows;
  for (const JsonView& entry : JsonView(json, answer_name)["entries"].items(0, limit)) {
    rows.push_back({entry["rank"].integer(1, INT_MAX), entry["name"].text(),
                    entry["time_s"].number(0, 1e6), entry["assists"].boolean(),
                    entry["set_at"].text()});
  }
  return rows;
}

std::vector<rules::Result> Gateway::await_results(const std::string& race_id,
                                                  const std::stop_token& stop) const {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  for (;;) {
    try {
      const Json json = json_call(address_, {race_path(race_id), {}, {}});
      return rules::results_from_json(JsonView(json, answer_name)["results"]);
    } catch (const Error& error) {
      if (stop.stop_requested() || std::chrono::steady_clock::now() > deadline) {
        throw Error("The results did not come. {}", error.what());
      }
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(150));
  }
}

std::string Gateway::race_url(const std::string& race_id) const {
  return address_.url() + race_path(race_id);
}

}  // namespace hairpin::session
