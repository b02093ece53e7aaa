#include "services/gateway/api_json.hpp"

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include "core/base/digest.hpp"
#include "services/common/race_records.hpp"

namespace hairpin::gateway {
namespace {

/// RFC 3339, in UTC.
std::string timestamp(std::int64_t unix_milliseconds) {
  return fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(unix_milliseconds / 1000),
                     unix_milliseconds % 1000);
}

}  // namespace

Json api_json(const v1::Player& player) {
  return {{"id", player.id()}, {"name", player.name()}, {"bot", player.bot()}};
}

Json api_json(const v1::TrackSummary& track) {
  return {{"name", track.name()},         {"hash", track.hash()},     {"title", track.title()},
          {"length_m", track.length_m()}, {"closed", track.closed()}, {"mode", track.mode()},
          {"grid", track.grid_slots()}};
}

Json api_json(const v1::RaceRecord& race) {
  std::vector<rules::Result> results(race.results_size());
  std::ranges::transform(race.results(), results.begin(), services::from_message);
  return {{"id", race.id()},
          {"track", race.track()},
          {"track_hash", race.track_hash()},
          {"event", race.event()},
          {"mode", race.mode()},
          {"laps", race.laps()},
          {"finished_at", timestamp(race.finished_at_ms())},
          {"results", rules::results_to_json(results)}};
}

Json api_json(const v1::GetBoardResponse& board) {
  Json entries = Json::array();
  for (const v1::BoardEntry& entry : board.entries()) {
    entries.push_back({{"rank", entry.rank()},
                       {"name", entry.name()},
                       {"time_s", entry.time_ms() / 1000.0},
                       {"score", entry.score()},
                       {"car", entry.car()},
                       {"assists", entry.assists()},
                       {"set_at", timestamp(entry.set_at_ms())},
                       {"verified", entry.verified()},
                       {"race", entry.race_id()}});
  }
  return {{"entries", entries}, {"next", board.next()}};
}

Json api_json(const v1::RaceFormat& format) {
  return {{"track", format.track()},
          {"track_hash", format.track_hash()},
          {"mode", format.mode()},
          {"laps", format.laps()},
          {"grid", format.grid()}};
}

Json api_json(const v1::Seat& seat) {
  return {{"race", seat.race_id()},
          {"host", seat.host()},
          {"port", seat.port()},
          {"seat", seat.seat()},
          {"spectator", seat.spectator()},
          {"token", to_hex(seat.token())},
          {"secret", to_hex(seat.secret())},
          {"protocol_version", seat.protocol_version()},
          {"physics_version", seat.physics_version()},
          {"settings", parse_json(seat.settings_json(), "The race's settings")}};
}

Json api_json(const v1::RunningRace& race, const std::string& player_id) {
  Json players = Json::array();
  bool own = false;
  for (const v1::Player& player : race.players()) {
    players.push_back(player.name());
    own = own || player.id() == player_id;
  }
  return {{"id", race.id()},     {"track", race.track()}, {"mode", race.mode()},
          {"laps", race.laps()}, {"players", players},    {"own", own}};
}

}  // namespace hairpin::gateway
