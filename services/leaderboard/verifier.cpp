#include "services/leaderboard/verifier.hpp"

#include "core/base/error.hpp"
#include "services/common/logging.hpp"
#include "services/leaderboard/check_input.hpp"
#include "services/leaderboard/child_process.hpp"
#include "services/leaderboard/races.hpp"
#include "services/leaderboard/stored_file.hpp"
#include "services/leaderboard/verdicts.hpp"

namespace hairpin::leaderboard {
namespace {

using namespace std::chrono_literals;
using replay::Outcome;

constexpr int most_check_tries = 3;
constexpr auto pause_after_own_fault = 20s;

/// The checker prints the outcome, and the reason on a second line.
std::optional<replay::Verdict> parse_verdict(const std::string& output) {
  for (const Outcome outcome : {Outcome::verified, Outcome::mismatch, Outcome::cannot_check}) {
    if (const std::string line = fmt::format("{}\n", name_of(outcome)); output.starts_with(line)) {
      return replay::Verdict{outcome, output.substr(line.size(), 1024)};
    }
  }
  return std::nullopt;
}

/// Every lap of the race that is on a leaderboard, or could come to be.
void add_stored_laps(services::Database& database, v1::FinishedRace& finished) {
  for (const services::Row& row : database.query(R"(
      SELECT DISTINCT player_id, time_ms, assists, car, score, towed, car_hash, conditions
      FROM (SELECT board_id, player_id, time_ms, assists, score, towed FROM laps WHERE race_id = $1 UNION
            SELECT board_id, player_id, time_ms, assists, score, towed FROM best_laps WHERE race_id = $1) AS lap
           JOIN boards ON id = board_id)",
                                                 finished.race().id())) {
    v1::RankedLap& lap = *finished.add_laps();
    lap.set_player_id(row.text(0));
    lap.set_time_ms(row.integer(1));
    lap.set_assists(row.boolean(2));
    lap.set_car(row.text(3));
    lap.set_score(row.integer(4));
    lap.set_towed(row.boolean(5));
    lap.set_car_hash(row.text(6));
    lap.set_conditions(row.text(7));
  }
}

}  // namespace

bool Verifier::check_one(const std::stop_token& stop) {
  const std::optional<CheckClaim> claim = claim_check(database_);
  if (!claim) {
    return false;
  }
  if (claim->is_earlier_physics) {
    drop_earlier_checks(database_);
    return true;
  }
  const std::string& race_id = claim->race_id;
  std::optional<replay::Verdict> verdict;
  try {
    verdict = verdict_on(*claim, stop);
  } catch (const Error&) {
    release_claim(database_, race_id, pause_after_own_fault);
    throw;
  }
  if (verdict) {
    const bool is_verified = verdict->outcome == Outcome::verified;
    if (record_verdict(database_, race_id, verdict->outcome)) {
      ++(is_verified ? races_verified_ : races_failed_);
    }
    services::log_race(race_id).log(is_verified ? spdlog::level::info : spdlog::level::warn,
                                    "The check of its replay says: {}. {}",
                                    name_of(verdict->outcome), verdict->reason);
  } else if (stop.stop_requested()) {
    release_claim(database_, race_id, 0s);  // A restart says nothing about the race.
  } else {
    services::log_race(race_id).log(spdlog::level::warn,
                                    "The check of its replay crashed, and will be tried again.");
  }
  return true;
}

std::optional<replay::Verdict> Verifier::verdict_on(const CheckClaim& claim,
                                                    const std::stop_token& stop) {
  if (!claim.is_retry && claim.tries > most_check_tries) {
    return replay::Verdict{Outcome::cannot_check, "Its check crashed too many times."};
  }
  const std::string& race_id = claim.race_id;
  const std::optional<StoredFile> recording = open_recording(database_, race_id);
  if (!recording) {
    return replay::Verdict{Outcome::cannot_check, "Its replay is missing."};
  }
  v1::FinishedRace finished;
  *finished.mutable_race() = without_decisions(load_race(database_, race_id));
  add_stored_laps(database_, finished);
  const platform::MemoryFile input = write_check_input(
      finished, *recording, read_whole(open_package(database_, finished.race().track_hash())));
  return run(race_id, input, stop);
}

std::optional<replay::Verdict> Verifier::run(const std::string& race_id,
                                             const platform::MemoryFile& input,
                                             const std::stop_token& stop) {
  const auto began = std::chrono::steady_clock::now();
  auto renewed = began;
  const ChildOutcome outcome = run_child(program_, {}, input, [&] {
    const auto now = std::chrono::steady_clock::now();
    if (now > renewed + claim_renewal) {
      renewed = now;
      renew_claim(database_, race_id);
    }
    return !stop.stop_requested() && now < began + time_limit_;
  });
  if (outcome.was_stopped && !stop.stop_requested()) {
    return replay::Verdict{Outcome::cannot_check, "Its check ran out of time."};
  }
  return outcome.status.succeeded() ? parse_verdict(outcome.output) : std::nullopt;
}

}  // namespace hairpin::leaderboard
