#include "services/leaderboard/medal_maker.hpp"

#include <fmt/format.h>
#include <hairpin/v1/medals.pb.h>
#include <spdlog/spdlog.h>

#include "core/catalogue/catalogue.hpp"
#include "core/competition/medal.hpp"
#include "core/physics/time_step.hpp"
#include "services/leaderboard/child_process.hpp"
#include "services/leaderboard/stored_file.hpp"

namespace hairpin::leaderboard {
namespace {

constexpr int medal_claim_seconds = 8;
constexpr std::chrono::seconds medal_claim_renewal{2};
constexpr int most_medal_crashes = 3;

struct MedalClaim {
  int id = 0;
  std::string track_hash;
  v1::MedalOrder order;
};

/// Takes only a set that this build can drive. Another replica may have other physics or cars.
std::optional<MedalClaim> claim_medal_set(services::Database& database) {
  std::vector<std::string> cars;
  for (const catalogue::CarPointer& car : catalogue::shipped_cars()) {
    cars.push_back(car->hash);
  }
  const auto rows = database.query(R"(
      UPDATE medal_sets SET due_at = now() + make_interval(secs => $3) WHERE id = (
        SELECT id FROM medal_sets
        WHERE state = 'pending' AND due_at <= now() AND physics_version = $1 AND car_hash = ANY($2)
        ORDER BY awaited DESC, due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
      RETURNING id, track_hash, event, car,
                coalesce((SELECT min(name) FROM track_names WHERE hash = track_hash), track_hash))",
                                   physics::version, cars, medal_claim_seconds);
  if (rows.empty()) {
    return std::nullopt;
  }
  MedalClaim claim{rows.front().integer(0), rows.front().text(1), {}};
  claim.order.set_event(rows.front().text(2));
  claim.order.set_car(rows.front().text(3));
  claim.order.set_track(rows.front().text(4));
  return claim;
}

void put_off_medal_set(services::Database& database, int id, int seconds) {
  database.query("UPDATE medal_sets SET due_at = now() + make_interval(secs => $2) WHERE id = $1",
                 id, seconds);
}

void note_medal_crash(services::Database& database, int id) {
  database.query(R"(
      UPDATE medal_sets SET crashes = crashes + 1, due_at = now(),
                            state = CASE WHEN crashes + 1 >= $2 THEN 'none' ELSE state END
      WHERE id = $1 AND state = 'pending')",
                 id, most_medal_crashes);
}

void store_medal_laps(services::Database& database, int id, const v1::MedalLaps& driven) {
  std::vector<std::string> times;
  for (const v1::MedalLap& lap : driven.laps()) {
    times.push_back(std::to_string(lap.time_ms()));
  }
  database.transact([&](services::Transaction& transaction) {
    const auto changed = transaction.query(
        "UPDATE medal_sets SET state = $2, times_ms = $3 WHERE id = $1 AND state = 'pending' "
        "RETURNING id",
        id, std::string(times.empty() ? "none" : "ready"), times);
    for (int i = 0; !changed.empty() && i < driven.laps_size(); ++i) {
      transaction.query("INSERT INTO medal_ghosts VALUES ($1, $2, $3)", id,
                        competition::medal_names.values.at(i),
                        services::Blob{driven.laps(i).ghost()});
    }
  });
}

}  // namespace

bool MedalMaker::make_one(const std::stop_token& stop) {
  std::optional<MedalClaim> claim = claim_medal_set(database_);
  if (!claim) {
    // The cause of a crash may have passed, as a shortage of memory does.
    database_.query(R"(
        UPDATE medal_sets SET state = 'pending', crashes = 0, awaited = false
        WHERE state = 'none' AND crashes >= $1 AND due_at < now() - interval '1 day')",
                    most_medal_crashes);
    return false;
  }
  v1::MedalOrder& order = claim->order;
  order.set_package(read_whole(open_package(database_, claim->track_hash)));
  auto renewed = std::chrono::steady_clock::now();
  const ChildOutcome outcome =
      run_child(program_, {}, platform::MemoryFile(order.SerializeAsString()), [&] {
        if (const auto now = std::chrono::steady_clock::now();
            now > renewed + medal_claim_renewal) {
          renewed = now;
          put_off_medal_set(database_, claim->id, medal_claim_seconds);
        }
        return !stop.stop_requested();
      });
  const std::string subject =
      fmt::format("The medals of {} ({}, {})", order.track(), order.event(), order.car());
  v1::MedalLaps driven;
  if (outcome.was_stopped) {
    put_off_medal_set(database_, claim->id, 0);
  } else if (!outcome.status.succeeded() || !driven.ParseFromString(outcome.output)) {
    spdlog::warn("{} were not made: their program crashed, or ran out of time.", subject);
    note_medal_crash(database_, claim->id);
  } else {
    if (driven.laps().empty()) {
      spdlog::warn("{} cannot be made. {}", subject, driven.failure());
    }
    store_medal_laps(database_, claim->id, driven);
  }
  return true;
}

}  // namespace hairpin::leaderboard
