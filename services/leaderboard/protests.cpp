#include "services/leaderboard/protests.hpp"

#include "services/common/clock.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/decided_results.hpp"
#include "services/leaderboard/decisions.hpp"
#include "services/leaderboard/races.hpp"

namespace hairpin::leaderboard {
namespace {

using Protests = google::protobuf::RepeatedPtrField<v1::Protest>;

constexpr int hours_to_protest = 48;
constexpr int most_protests_a_race = 3;
constexpr int most_protests_a_day = 20;
constexpr std::int64_t milliseconds_an_hour = 3'600'000;

constexpr std::string_view protest_is_open = "decision_id IS NULL AND dismissal IS NULL";

v1::Protest protest_from(const services::Row& row) {
  v1::Protest protest;
  protest.set_id(row.big_integer(0));
  protest.set_race_id(row.text(1));
  protest.set_track_title(row.text(2));
  protest.set_from(row.text(3));
  protest.set_slot(row.integer(4));
  protest.set_name(row.text(5));
  protest.set_at_ms(row.integer(6));
  protest.set_reason(row.text(7));
  protest.set_made_at_ms(row.big_integer(8));
  if (!row.text(9).empty()) {
    protest.set_ruled_at_ms(row.big_integer(9));
    protest.set_steward(row.text(10));
    protest.mutable_ruling()->set_reason(row.text(11));
    protest.mutable_ruling()->set_add_ms(row.integer(12));
    protest.mutable_ruling()->set_disqualify(row.boolean(13));
  }
  return protest;
}

/// `limit` is SQL: a number, or ALL.
Protests find_protests(services::Transaction& transaction, std::string_view condition,
                       std::string_view limit, const auto&... parameters) {
  const std::string sql = fmt::format(
      R"(
      SELECT protests.id, protests.race_id, title, protester.name, protests.racer, coalesce(accused.name, result.name),
             protests.at_ms, protests.reason, made_at_ms, coalesce(decisions.at_ms, dismissed_at_ms), {},
             coalesce(decisions.reason, dismissal), coalesce(add_ms, 0), disqualify
      FROM protests JOIN races ON races.id = protests.race_id JOIN tracks ON hash = track_hash
           JOIN racers AS protester ON protester.player_id = protests.player_id
           JOIN race_results AS result ON (result.race_id, result.racer) = (protests.race_id, protests.racer)
           LEFT JOIN racers AS accused ON accused.player_id = result.player_id
           LEFT JOIN decisions ON decisions.id = decision_id
      WHERE {} ORDER BY protests.id DESC LIMIT {})",
      steward_name("coalesce(steward_id, dismissed_by)"), condition, limit);
  Protests protests;
  for (const services::Row& row : transaction.query(sql, parameters...)) {
    *protests.Add() = protest_from(row);
  }
  return protests;
}

v1::Protest find_protest(services::Transaction& transaction, std::int64_t id) {
  const Protests found = find_protests(transaction, "protests.id = $1", "1", id);
  if (found.empty()) {
    throw services::Refusal(services::Reason::not_found, "There is no protest {}.", id);
  }
  return found.Get(0);
}

/// Says why the caller cannot protest in this race. Empty if they can.
std::optional<services::Refusal> bar_to_protest(const Hearing& hearing) {
  using services::Reason;
  using services::Refusal;
  const v1::RacerResult* own = hearing.own_result();
  if (own == nullptr || own->deleted() || own->status() == "dns") {
    return Refusal(Reason::forbidden, "Only a player who drove in this race can protest.");
  }
  const std::int64_t now_ms = services::unix_milliseconds();
  if (now_ms > hearing.race.finished_at_ms() + hours_to_protest * milliseconds_an_hour) {
    return Refusal(Reason::conflict, "Protests close {} hours after a race.", hours_to_protest);
  }
  const auto made = hearing.transaction->query(
      R"(
      SELECT count(*) FILTER (WHERE race_id = $2), count(*) FILTER (WHERE made_at_ms > $3)
      FROM protests WHERE player_id = $1)",
      hearing.caller.player_id(), hearing.race.id(), now_ms - 24 * milliseconds_an_hour);
  if (made.front().integer(0) >= most_protests_a_race ||
      made.front().integer(1) >= most_protests_a_day) {
    return Refusal(Reason::conflict, "You can make {} protests in one race, and {} in a day.",
                   most_protests_a_race, most_protests_a_day);
  }
  return std::nullopt;
}

/// Locks the protest's race. Throws Refusal unless the caller may decide on it.
Hearing hear_protest(services::Transaction& transaction, const v1::StewardingCaller& caller,
                     std::int64_t id) {
  const v1::Protest protest = find_protest(transaction, id);
  lock_race(transaction, protest.race_id());
  Hearing hearing = open_hearing(transaction, caller, protest.race_id());
  hearing.require();
  hearing.require_impartial(protest.slot());
  return hearing;
}

/// A race's length is not stored, but it ends within two thirds of the winner's time, or a minute,
/// of the win.
void check_within_race(const v1::RaceRecord& race, int at_ms) {
  constexpr std::int64_t a_minute_ms = 60'000;
  std::int64_t latest_ms = 0;
  for (const v1::RacerResult& result : race.results()) {
    latest_ms = std::max<std::int64_t>(latest_ms, result.total_ms());
  }
  if (latest_ms > 0 && race.seconds() == 0 &&
      at_ms > latest_ms + std::max(latest_ms, a_minute_ms)) {
    throw services::Refusal(services::Reason::invalid, "The race was over by then.");
  }
}

void dismiss_protest(const Hearing& hearing, std::int64_t id, const std::string& reason) {
  hearing.note_caller();
  hearing.transaction->query(R"(
      UPDATE protests SET dismissal = $2, dismissed_by = nullif($3, ''), dismissed_with = $4, dismissed_at_ms = $5
      WHERE id = $1)",
                             id, checked_reason(reason), hearing.caller.player_id(),
                             static_cast<int>(hearing.authority), services::unix_milliseconds());
}

}  // namespace

v1::Protest make_protest(services::Database& database, const v1::MakeProtestRequest& request) {
  v1::Protest protest;
  database.transact([&](services::Transaction& transaction) {
    // The lock keeps two protests at once within the caps, and waits for an account's deletion.
    lock_race(transaction, request.race_id());
    const Hearing hearing = open_hearing(transaction, request.caller(), request.race_id());
    if (const std::optional<services::Refusal> bar = bar_to_protest(hearing)) {
      throw services::Refusal(*bar);
    }
    const v1::RacerResult& accused = hearing.result_of(request.racer());
    if (&accused == hearing.own_result()) {
      throw services::Refusal(services::Reason::invalid, "You cannot protest against yourself.");
    }
    check_within_race(hearing.race, request.at_ms());
    const auto made = transaction.query(
        R"(
        INSERT INTO protests (race_id, racer, player_id, at_ms, reason, made_at_ms)
        VALUES ($1, $2, $3, $4, $5, $6) RETURNING id)",
        request.race_id(), accused.slot(), request.caller().player_id(), request.at_ms(),
        checked_reason(request.reason()), services::unix_milliseconds());
    protest = find_protest(transaction, made.front().big_integer(0));
  });
  return protest;
}

v1::Protest rule_on_protest(services::Database& database, const v1::RuleOnProtestRequest& request) {
  const std::int64_t id = request.protest_id();
  const v1::Ruling& ruling = request.ruling();
  v1::Protest protest;
  database.transact([&](services::Transaction& transaction) {
    const Hearing hearing = hear_protest(transaction, request.caller(), id);
    const v1::Protest before = find_protest(transaction, id);
    if (before.has_ruling()) {
      throw services::Refusal(services::Reason::conflict,
                              "{} has ruled on that protest already. Undo that ruling first.",
                              before.steward());
    }
    if (ruling.add_ms() == 0 && !ruling.disqualify()) {
      dismiss_protest(hearing, id, ruling.reason());
    } else {
      v1::NamedRacer accused;
      accused.set_slot(before.slot());
      transaction.query("UPDATE protests SET decision_id = $2 WHERE id = $1", id,
                        decide(hearing, accused, ruling));
    }
    protest = find_protest(transaction, id);
  });
  return protest;
}

v1::Protest undo_ruling(services::Database& database, const v1::UndoRulingRequest& request) {
  const std::int64_t id = request.protest_id();
  v1::Protest protest;
  database.transact([&](services::Transaction& transaction) {
    const Hearing hearing = hear_protest(transaction, request.caller(), id);
    const auto ruled = transaction.query(
        fmt::format("SELECT decision_id, dismissed_with FROM protests WHERE id = $1 AND NOT ({})",
                    protest_is_open),
        id);
    if (ruled.empty()) {
      throw services::Refusal(services::Reason::conflict, "That protest has no ruling to undo.");
    }
    if (const services::Row& row = ruled.front(); !row.text(0).empty()) {
      undo_decision(hearing, row.big_integer(0));
    } else {
      hearing.require(static_cast<Authority>(row.integer(1)));
      transaction.query(R"(
          UPDATE protests SET dismissal = NULL, dismissed_by = NULL, dismissed_with = NULL, dismissed_at_ms = NULL
          WHERE id = $1)",
                        id);
    }
    protest = find_protest(transaction, id);
  });
  return protest;
}

v1::ListRaceProtestsResponse race_protests(services::Database& database,
                                           const v1::ListRaceProtestsRequest& request) {
  v1::ListRaceProtestsResponse response;
  database.transact([&](services::Transaction& transaction) {
    const Hearing hearing = open_hearing(transaction, request.caller(), request.race_id());
    response.set_may_decide(hearing.authority != Authority::none);
    response.set_may_protest(!bar_to_protest(hearing));
    if (const v1::RacerResult* own = hearing.own_result()) {
      response.set_own_slot(own->slot());
    }
    *response.mutable_protests() = find_protests(
        transaction, "protests.race_id = $1 AND ($2 OR protests.player_id = $3)", "ALL",
        request.race_id(), response.may_decide(), request.caller().player_id());
  });
  return response;
}

v1::ListWaitingProtestsResponse waiting_protests(services::Database& database,
                                                 const v1::StewardingCaller& caller) {
  const std::string condition = fmt::format(R"(
      {} AND (CASE WHEN EXISTS (SELECT FROM leagues WHERE leagues.id = league) THEN $2 AND NOT private
                   ELSE host_id = $1 OR ($2 AND NOT (private AND host_id IS NOT NULL)) END
              OR league IN (SELECT league_id FROM league_members WHERE player_id = $1 AND role <> 'driver')))",
                                            protest_is_open);
  v1::ListWaitingProtestsResponse response;
  database.transact([&](services::Transaction& transaction) {
    *response.mutable_protests() =
        find_protests(transaction, condition, "100", caller.player_id(), caller.is_staff());
  });
  return response;
}

v1::ListOwnProtestsResponse own_protests(services::Database& database,
                                         const std::string& player_id) {
  v1::ListOwnProtestsResponse response;
  database.transact([&](services::Transaction& transaction) {
    *response.mutable_protests() =
        find_protests(transaction, "protests.player_id = $1", "100", player_id);
  });
  return response;
}

v1::ExportStewardingResponse export_stewarding(services::Database& database,
                                               const std::string& player_id) {
  v1::ExportStewardingResponse response;
  database.transact([&](services::Transaction& transaction) {
    *response.mutable_protests() =
        find_protests(transaction, "$1 IN (protests.player_id, dismissed_by)", "ALL", player_id);
    const auto decisions = decisions_involving(transaction, player_id);
    response.mutable_decisions()->Assign(decisions.begin(), decisions.end());
  });
  return response;
}

void forget_stewarding_of(services::Transaction& transaction, const std::string& player_id) {
  transaction.query(R"(
      WITH own AS (SELECT race_id, racer FROM race_results WHERE player_id = $1),
           made AS (DELETE FROM protests WHERE player_id = $1),
           received AS (DELETE FROM protests WHERE (race_id, racer) IN (TABLE own))
      UPDATE decisions SET reason = '' WHERE (race_id, racer) IN (TABLE own))",
                    player_id);
}

}  // namespace hairpin::leaderboard
