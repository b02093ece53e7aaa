#include "services/lobby/schedule.hpp"

#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::lobby {
namespace {

constexpr std::int64_t minute_ms = 60'000;

/// `condition` may use the player, $2, the race's next `start_ms`, and `signed_up`.
std::string schedule_query(std::string_view condition) {
  return fmt::format(R"(
      SELECT id, room, settings, start_ms, repeat_days, reminder_minutes, sign_ups, signed_up
      FROM scheduled_races race, LATERAL (SELECT next_start_ms(race, $1) AS start_ms) next,
           LATERAL (SELECT count(*) AS sign_ups, coalesce(bool_or(player_id = $2), false) AS signed_up
                    FROM sign_ups WHERE race_id = race.id AND starts_at_ms = start_ms) taken
      WHERE start_ms IS NOT NULL AND {} ORDER BY start_ms, id)",
                     condition);
}

std::vector<v1::ScheduledRace> scheduled_races_from(const std::vector<services::Row>& rows,
                                                    std::int64_t now_ms) {
  std::vector<v1::ScheduledRace> races;
  for (const services::Row& row : rows) {
    v1::ScheduledRace& race = races.emplace_back();
    race.set_id(row.text(0));
    race.mutable_room()->ParseFromString(row.blob(1));
    race.mutable_settings()->ParseFromString(row.blob(2));
    race.set_starts_at_ms(row.big_integer(3));
    race.set_repeat_days(row.integer(4));
    race.set_reminder_minutes(row.integer(5));
    race.set_sign_ups(row.integer(6));
    race.set_signed_up(row.boolean(7));
    race.set_open(now_ms >= race.starts_at_ms() - race.reminder_minutes() * minute_ms);
  }
  return races;
}

[[noreturn]] void refuse_unscheduled(const std::string& id) {
  throw services::Refusal(services::Reason::not_found,
                          "No race \"{}\" is on the schedule. It may have started already.",
                          excerpt(id));
}

/// Also locks the race, so that no more sign up than it has seats.
v1::ScheduledRace lock_scheduled_race(services::Transaction& transaction, const std::string& id,
                                      const std::string& player_id, std::int64_t now_ms) {
  if (!is_printable(id)) {
    refuse_unscheduled(id);
  }
  transaction.query("SELECT FROM scheduled_races WHERE id = $1 FOR NO KEY UPDATE", id);
  const auto races = scheduled_races_from(
      transaction.query(schedule_query("id = $3"), now_ms, player_id, id), now_ms);
  if (races.empty()) {
    refuse_unscheduled(id);
  }
  return races.front();
}

void add_sign_up(services::Transaction& transaction, const v1::ScheduledRace& race,
                 const std::string& player_id) {
  if (race.signed_up()) {
    return;
  }
  if (const int seats = race.room().format().grid(); race.sign_ups() >= seats) {
    throw services::Refusal(services::Reason::conflict,
                            "{} is full: players have signed up for all {} of its seats.",
                            race.room().name(), seats);
  }
  transaction.query("DELETE FROM sign_ups WHERE race_id = $1 AND starts_at_ms < $2", race.id(),
                    race.starts_at_ms());
  transaction.query("INSERT INTO sign_ups VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", race.id(),
                    player_id, race.starts_at_ms());
}

}  // namespace

std::vector<v1::ScheduledRace> scheduled_races(services::Database& database,
                                               const std::string& player_id, std::int64_t now_ms) {
  return scheduled_races_from(database.query(schedule_query("true"), now_ms, player_id), now_ms);
}

std::vector<v1::ScheduledRace> signed_up_races(services::Database& database,
                                               const std::string& player_id, std::int64_t now_ms) {
  return scheduled_races_from(database.query(schedule_query("signed_up"), now_ms, player_id),
                              now_ms);
}

v1::ScheduledRace add_scheduled_race(services::Database& database,
                                     const v1::AddScheduledRaceRequest& request,
                                     const v1::Room& room, std::int64_t now_ms) {
  if (request.repeat_days() == 0 && request.starts_at_ms() <= now_ms) {
    throw services::Refusal(services::Reason::invalid, "That time has passed.");
  }
  const std::string id = to_hex(secure_random(4));
  v1::ScheduledRace race;
  database.transact([&](services::Transaction& transaction) {
    transaction.query("DELETE FROM scheduled_races race WHERE next_start_ms(race, $1) IS NULL",
                      now_ms);
    if (transaction.query("SELECT count(*) FROM scheduled_races").front().integer(0) >=
        max_scheduled_races) {
      throw services::Refusal(services::Reason::conflict,
                              "The schedule holds at most {} races. Remove one first.",
                              max_scheduled_races);
    }
    transaction.query("INSERT INTO scheduled_races VALUES ($1, $2, $3, $4, $5, $6)", id,
                      services::Blob{request.settings().SerializeAsString()},
                      services::Blob{room.SerializeAsString()}, request.starts_at_ms(),
                      request.repeat_days(), request.reminder_minutes());
    race = lock_scheduled_race(transaction, id, {}, now_ms);
  });
  return race;
}

void remove_scheduled_race(services::Database& database, const std::string& id) {
  if (!is_printable(id) ||
      database.query("DELETE FROM scheduled_races WHERE id = $1 RETURNING id", id).empty()) {
    refuse_unscheduled(id);
  }
}

v1::ScheduledRace set_sign_up(services::Database& database, const v1::SetSignUpRequest& request,
                              std::int64_t now_ms) {
  v1::ScheduledRace race;
  database.transact([&](services::Transaction& transaction) {
    race = lock_scheduled_race(transaction, request.id(), request.player_id(), now_ms);
    if (request.wanted()) {
      add_sign_up(transaction, race, request.player_id());
    } else {
      transaction.query("DELETE FROM sign_ups WHERE (race_id, player_id) = ($1, $2)", race.id(),
                        request.player_id());
    }
    race = lock_scheduled_race(transaction, request.id(), request.player_id(), now_ms);
  });
  return race;
}

v1::ScheduledRoom admit_to_scheduled_race(services::Database& database,
                                          const std::string& player_id, const std::string& id,
                                          std::int64_t now_ms) {
  v1::ScheduledRace race;
  database.transact([&](services::Transaction& transaction) {
    race = lock_scheduled_race(transaction, id, player_id, now_ms);
    if (!race.open()) {
      throw services::Refusal(services::Reason::conflict,
                              "{} is not open yet. It opens {} min before its start.",
                              race.room().name(), race.reminder_minutes());
    }
    // In the last minutes, the seats of those who have not come are anybody's.
    constexpr std::int64_t seats_freed_ms = 120'000;
    if (race.starts_at_ms() - now_ms > seats_freed_ms ||
        race.sign_ups() < race.room().format().grid()) {
      add_sign_up(transaction, race, player_id);
    }
  });
  return scheduled_room(race);
}

void forget_past_sign_ups(services::Database& database, std::int64_t now_ms) {
  database.query("DELETE FROM sign_ups WHERE starts_at_ms < $1", now_ms);
}

v1::ScheduledRoom scheduled_room(const v1::ScheduledRace& race) {
  v1::ScheduledRoom room;
  room.set_id(fmt::format("{}-{}", race.id(), race.starts_at_ms()));
  *room.mutable_room() = race.settings();
  room.set_starts_at_ms(race.starts_at_ms());
  return room;
}

}  // namespace hairpin::lobby
