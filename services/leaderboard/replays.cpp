#include "services/leaderboard/replays.hpp"

#include "core/competition/player_name.hpp"
#include "core/replay/container.hpp"
#include "core/replay/names.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/aliases.hpp"

namespace hairpin::leaderboard {
namespace {

StoredReplay with_its_track(services::Database& database, const std::string& race_id,
                            std::string key, StoredFile recording) {
  const services::Row race =
      database.query("SELECT track_hash, event FROM races WHERE id = $1", race_id).at(0);
  return {std::move(key), race.text(0), race.text(1), std::move(recording),
          open_package(database, race.text(0))};
}

/// Throws the Refusal that says whether the race is unknown or its replay has expired.
[[noreturn]] void refuse_expired(services::Database& database, const std::string& id) {
  throw services::Refusal(
      services::Reason::not_found,
      "The replay of race {} is no longer kept. Only its laps on the leaderboards are, as ghosts.",
      show_race(database, id).id());
}

std::string shown_name(const v1::RacerResult& result) {
  return result.deleted() ? competition::deleted_player_name : result.name();
}

}  // namespace

StoredReplay find_replay(services::Database& database, const std::string& id) {
  const std::string race_id = race_id_behind(database, id);
  std::optional<StoredFile> recording = open_recording(database, race_id);
  if (!recording) {
    refuse_expired(database, id);
  }
  return with_its_track(database, race_id, race_id, std::move(*recording));
}

StoredLap find_lap(services::Database& database, const std::string& id, int slot, int number) {
  const std::string race_id = race_id_behind(database, id);
  if (std::optional<StoredFile> recording = open_recording(database, race_id)) {
    return {with_its_track(database, race_id, race_id, std::move(*recording)), slot, number};
  }
  const auto ghost =
      database.query("SELECT recording FROM ghosts WHERE (race_id, racer, lap) = ($1, $2, $3)",
                     race_id, slot, number);
  if (ghost.empty()) {
    refuse_expired(database, id);
  }
  return {with_its_track(database, race_id, fmt::format("{}/{}/{}", race_id, slot, number),
                         StoredFile{replay::file_in_memory(ghost.front().blob(0))}),
          0, 1, true};
}

Bytes replay_file_for(services::Database& database, const std::string& id,
                      const StoredReplay& stored) {
  const v1::RaceRecord race = show_race(database, id);
  // Under an alias, even its own player's name is the present one, as on the leaderboard.
  const bool is_alias = id != stored.key;
  replay::Names names;
  for (const v1::RacerResult& result : race.results()) {
    if (result.deleted() || (is_alias && !result.ai())) {
      names[result.slot()] = shown_name(result);
    }
  }
  const std::size_t spare = stored.package.size + stored.package.size / 128 + 8192;
  return replay::with_track(replay::with_names(read_whole(stored.recording, spare), names),
                            read_whole(stored.package));
}

Bytes ghost_file_for(services::Database& database, const std::string& id, int slot, Bytes ghost,
                     const StoredFile& package) {
  const v1::RaceRecord race = show_race(database, id);
  replay::Names names;
  for (const v1::RacerResult& result : race.results()) {
    if (result.slot() == slot) {
      names[0] = shown_name(result);
    }
  }
  return replay::with_track(replay::with_names(std::move(ghost), names), read_whole(package));
}

}  // namespace hairpin::leaderboard
