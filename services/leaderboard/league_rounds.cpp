#include "services/leaderboard/league_rounds.hpp"

#include <fmt/format.h>

#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/league_members.hpp"
#include "services/leaderboard/league_settings.hpp"
#include "services/leaderboard/races.hpp"

namespace hairpin::leaderboard {
namespace {

constexpr std::int64_t one_minute_ms = 60'000;
/// A round that has no room can still be opened for this long after its start.
constexpr std::int64_t latest_opening_ms = 15 * one_minute_ms;
/// No weekend lasts longer: it has eight sessions of at most six hours.
constexpr std::int64_t longest_weekend_ms = one_minute_ms * 60 * 49;

/// `condition` may use the columns of league_rounds. $1 is the leagues' ids, and $2 their zones.
std::string rounds_query(std::string_view condition) {
  return fmt::format(R"(
      SELECT id, number, name, track, starts_at_ms,
             to_char(to_timestamp(starts_at_ms / 1000) AT TIME ZONE zone, 'YYYY-MM-DD"T"HH24:MI'),
             opens_minutes, weekend_id, counts, revision, room IS NOT NULL, coalesce(room, ''), league_id,
             coalesce(settings, '')
      FROM (SELECT *, row_number() OVER (PARTITION BY league_id ORDER BY starts_at_ms, id) AS number
            FROM league_rounds WHERE league_id = ANY ($1)) AS own
           JOIN unnest($1::text[], $2::text[]) AS zones (league_id, zone) USING (league_id)
      WHERE {} ORDER BY number)",
                     condition);
}

/// Each start of a round has a room of its own, so a round that is put off leaves the old one.
std::string room_id_of(const v1::LeagueRound& round) {
  return fmt::format("league-{}-{}", round.id(), round.starts_at_ms());
}

v1::LeagueRound round_from(const services::Row& row, std::int64_t now_ms) {
  v1::LeagueRound round;
  round.set_id(row.text(0));
  round.set_number(row.integer(1));
  round.set_name(row.text(2));
  round.set_track(row.text(3));
  round.set_starts_at_ms(row.big_integer(4));
  round.set_local_time(row.text(5));
  round.set_opens_minutes(row.integer(6));
  round.set_counts(row.boolean(8));
  round.set_revision(row.integer(9));
  const std::int64_t since_ms = now_ms - round.starts_at_ms();
  const bool is_early = since_ms < -round.opens_minutes() * one_minute_ms;
  if (!row.text(7).empty()) {
    round.set_state("held");
  } else if (is_early) {
    round.set_state("upcoming");
  } else {
    round.set_state(since_ms < latest_opening_ms ? "open" : "missed");
  }
  if (row.boolean(10)) {
    round.mutable_room()->ParseFromString(row.blob(11));
    round.set_room_id(is_early || since_ms > longest_weekend_ms ? "" : room_id_of(round));
  }
  return round;
}

[[noreturn]] void refuse_unknown_round(const std::string& id) {
  throw services::Refusal(services::Reason::not_found, "There is no round \"{}\".", excerpt(id));
}

services::Row find_round(services::Transaction& transaction, const std::string& league,
                         const v1::LeagueSettings& settings, const std::string& id) {
  const auto rows = transaction.query(rounds_query("id = $3"), std::vector{league},
                                      std::vector{settings.time_zone()}, id);
  if (rows.empty()) {
    refuse_unknown_round(id);
  }
  return rows.front();
}

/// The moment at which a zone's clocks show `local_ms`. Of two such moments, it is the later.
std::int64_t from_local_time(services::Transaction& transaction, std::int64_t local_ms,
                             const std::string& zone) {
  const auto found = transaction.query(R"(
      SELECT (extract(epoch FROM shown AT TIME ZONE $2) * 1000)::bigint
      FROM (SELECT to_timestamp($1::bigint / 1000) AT TIME ZONE 'UTC' AS shown) AS clock
      WHERE (shown AT TIME ZONE $2) AT TIME ZONE $2 = shown)",
                                       local_ms, zone);
  if (found.empty()) {
    throw services::Refusal(services::Reason::invalid,
                            "The clocks of {} skip that time, as they go forward.", zone);
  }
  return found.front().big_integer(0);
}

bool has_room_for_a_round(services::Transaction& transaction, const std::string& league) {
  return std::ssize(transaction.query("SELECT FROM league_rounds WHERE league_id = $1", league)) <
         max_league_rounds;
}

/// The caller gives the row its time and its room.
std::string insert_round(services::Transaction& transaction, const std::string& league) {
  constexpr int usual_opens_minutes = 10;
  if (!has_room_for_a_round(transaction, league)) {
    throw services::Refusal(services::Reason::conflict, "A league has at most {} rounds.",
                            max_league_rounds);
  }
  std::string id = to_hex(secure_random(8));
  transaction.query(R"(
      INSERT INTO league_rounds (id, league_id, track, starts_at_ms, opens_minutes, revision)
      VALUES ($1, $2, '', 0, $3, -1))",
                    id, league, usual_opens_minutes);
  return id;
}

void remove_round(services::Transaction& transaction, const v1::LeagueRound& round) {
  if (round.state() == "held" && round.counts()) {
    throw services::Refusal(services::Reason::conflict,
                            "That round has results. Make it not count before you delete it.");
  }
  transaction.query("DELETE FROM league_rounds WHERE id = $1", round.id());
}

void update_round(services::Transaction& transaction, const v1::LeagueRound& round,
                  const v1::ChangeRoundRequest& change, std::int64_t starts_at_ms,
                  std::int64_t now_ms) {
  const bool moves = starts_at_ms != round.starts_at_ms();
  if (round.state() == "held" && (moves || change.has_plan())) {
    throw services::Refusal(services::Reason::conflict,
                            "That round has been held, so its time and its room cannot change.");
  }
  if (moves && starts_at_ms <= now_ms) {
    throw services::Refusal(services::Reason::invalid, "That time has passed.");
  }
  transaction.query(R"(
      UPDATE league_rounds SET name = $2, starts_at_ms = $3, opens_minutes = $4, counts = $5,
                               revision = revision + 1 WHERE id = $1)",
                    round.id(), change.has_name() ? change.name() : round.name(), starts_at_ms,
                    change.has_opens_minutes() ? change.opens_minutes() : round.opens_minutes(),
                    change.has_counts() ? change.counts() : round.counts());
  if (change.has_plan()) {
    transaction.query("UPDATE league_rounds SET track = $2, settings = $3, room = $4 WHERE id = $1",
                      round.id(), change.plan().room().format().track(),
                      services::Blob{change.plan().settings().SerializeAsString()},
                      services::Blob{change.plan().room().SerializeAsString()});
  }
}

std::string name_of_round_room(const v1::LeagueSettings& settings, const v1::LeagueRound& round) {
  constexpr int longest_room_name = 40;
  const std::string ending = fmt::format(", round {}", round.number());
  std::string name = settings.name();
  while (count_characters(name + ending) > longest_room_name) {
    erase_last_character(name);
  }
  return name + ending;
}

}  // namespace

void add_calendar(services::Transaction& transaction, v1::League& league,
                  const std::string& viewer_id, std::int64_t now_ms) {
  const auto races = transaction.query(fmt::format(R"(
      SELECT weekend_id, CASE WHEN $3 OR {} THEN id END, session, verification
      FROM races AS own WHERE league = $1 AND weekend_id IN (SELECT weekend_id FROM league_rounds WHERE league_id = $1)
      ORDER BY finished_at_ms)",
                                                   is_visible_to("own.id", "$2")),
                                       league.id(), viewer_id,
                                       is_league_steward(transaction, league.id(), viewer_id));
  for (const services::Row& row : transaction.query(rounds_query("true"), std::vector{league.id()},
                                                    std::vector{league.settings().time_zone()})) {
    v1::LeagueRound& round = *league.add_rounds() = round_from(row, now_ms);
    for (const services::Row& stored : races) {
      if (stored.text(0) == row.text(7)) {
        v1::LeagueRound::Race& race = *round.add_races();
        race.set_id(stored.text(1));
        race.set_session(stored.text(2));
        race.set_verification(stored.text(3));
      }
    }
  }
}

void add_next_rounds(services::Transaction& transaction,
                     google::protobuf::RepeatedPtrField<v1::League>& leagues, std::int64_t now_ms) {
  std::vector<std::string> ids;
  std::vector<std::string> zones;
  for (const v1::League& league : leagues) {
    ids.push_back(league.id());
    zones.push_back(league.settings().time_zone());
  }
  if (ids.empty()) {
    return;
  }
  for (const services::Row& row :
       transaction.query(rounds_query(R"(
      room IS NOT NULL AND starts_at_ms > $4 AND (starts_at_ms - opens_minutes * 60000 <= $3 OR starts_at_ms = (
        SELECT min(starts_at_ms) FROM league_rounds WHERE league_id = own.league_id AND starts_at_ms > $3)))"),
                         ids, zones, now_ms, now_ms - longest_weekend_ms)) {
    *std::ranges::find(leagues, row.text(12), &v1::League::id)->add_rounds() =
        round_from(row, now_ms);
  }
}

std::string change_round(services::Database& database, const v1::ChangeRoundRequest& request,
                         std::int64_t now_ms) {
  std::string id = request.round();
  database.transact([&](services::Transaction& transaction) {
    const v1::LeagueSettings settings = lock_league(transaction, request.league());
    require_steward(transaction, request.league(), request.player_id());
    if (id.empty() && !request.remove()) {
      id = insert_round(transaction, request.league());
    }
    const v1::LeagueRound round =
        round_from(find_round(transaction, request.league(), settings, id), now_ms);
    if (request.remove()) {
      return remove_round(transaction, round);
    }
    std::int64_t starts_at_ms =
        request.has_starts_at_ms() ? request.starts_at_ms() : round.starts_at_ms();
    if (request.is_local_time()) {
      starts_at_ms = from_local_time(transaction, starts_at_ms, settings.time_zone());
    }
    update_round(transaction, round, request, starts_at_ms, now_ms);
  });
  return id;
}

v1::ScheduledRoom admit_to_round(services::Database& database,
                                 const v1::AdmitToRoundRequest& request, std::int64_t now_ms) {
  v1::ScheduledRoom room;
  database.transact([&](services::Transaction& transaction) {
    const auto found =
        transaction.query("SELECT league_id FROM league_rounds WHERE id = $1", request.round());
    if (found.empty()) {
      refuse_unknown_round(request.round());
    }
    const std::string& league = found.front().text(0);
    const v1::LeagueSettings settings = read_league_settings(transaction, league);
    const std::string refusal =
        league_rights(transaction, league, request.player_id()).cannot_enter_round();
    if (!refusal.empty()) {
      throw services::Refusal(services::Reason::forbidden, "{}", refusal);
    }
    const services::Row row = find_round(transaction, league, settings, request.round());
    const v1::LeagueRound round = round_from(row, now_ms);
    if (round.state() == "upcoming") {
      throw services::Refusal(services::Reason::conflict,
                              "Round {} is not open yet. It opens {} min before its start.",
                              round.number(), round.opens_minutes());
    }
    room.set_id(room_id_of(round));
    if (round.state() == "open") {
      // A room that is opened late gives the others a minute to come.
      room.set_starts_at_ms(now_ms < round.starts_at_ms() ? round.starts_at_ms()
                                                          : now_ms + one_minute_ms);
      v1::RoomChange& change = *room.mutable_room();
      change.ParseFromString(row.blob(13));
      change.set_name(name_of_round_room(settings, round));
      change.set_listed(settings.listed());
      change.set_league(league);
      change.set_league_round(room.id());
    }
  });
  return room;
}

void enter_in_league(services::Transaction& transaction, const v1::RaceRecord& race) {
  if (race.league().empty() ||
      transaction.query("SELECT FROM leagues WHERE id = $1 FOR UPDATE", race.league()).empty()) {
    return;
  }
  // Only members have seats in a round of the calendar, and one who leaves during it stays out.
  if (race.league_round().empty()) {
    enrol_racers(transaction, race.league(), race.id());
  }
  if (!race.session().empty() && race.session() != "race") {
    return;
  }
  if (!race.league_round().empty()) {
    // A round that was put off takes no results from the room that was already open for it.
    transaction.query(R"(
        UPDATE league_rounds SET weekend_id = $3
        WHERE league_id = $1 AND format('league-%s-%s', id, starts_at_ms) = $2 AND weekend_id IS NULL)",
                      race.league(), race.league_round(), race.weekend_id());
  } else if (has_room_for_a_round(transaction, race.league())) {
    transaction.query(R"(
        INSERT INTO league_rounds (id, league_id, track, starts_at_ms, weekend_id) SELECT $1, $2, $3, $4::bigint, $5
        WHERE NOT EXISTS (SELECT FROM league_rounds WHERE (league_id, weekend_id) = ($2, $5)))",
                      to_hex(secure_random(8)), race.league(), race.track(), race.finished_at_ms(),
                      race.weekend_id());
  }
}

}  // namespace hairpin::leaderboard
