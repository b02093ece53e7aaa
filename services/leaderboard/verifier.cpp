#include "services/leaderboard/verifier.hpp"

#include "core/base/error.hpp"
#include "services/common/logging.hpp"
#include "services/leaderboard/child_process.hpp"
#include "services/leaderboard/races.hpp"
#include "services/leaderboard/stored_file.hpp"

namespace hairpin::leaderboard {
namespace {

using namespace std::chrono_literals;

constexpr int most_check_tries = 3;
constexpr auto longest_check = 30min;
/// A claim is renewed while its check runs, so one whose replica died is soon taken over.
constexpr auto claim_renewal = 5s;
constexpr const char* claim_length = "20 seconds";

}  // namespace

bool Verifier::check_one(const std::stop_token& stop) {
  const auto claimed = database_.query(R"(
      UPDATE races SET check_after = now() + $1::interval, check_tries = check_tries + 1
      WHERE id = (SELECT id FROM races WHERE verification = 'pending' AND check_after <= now()
                  ORDER BY check_after LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
      RETURNING id, check_tries)",
                                       claim_length);
  if (claimed.empty()) {
    return false;
  }
  const std::string& id = claimed.front().text(0);
  const std::string verdict = claimed.front().integer(1) > most_check_tries
                                  ? "cannot_check\nIts check failed too many times."
                                  : verdict_on(id, stop);
  const std::string outcome = verdict.substr(0, verdict.find('\n'));
  database_.query("UPDATE races SET verification = $2 WHERE id = $1", id, outcome);
  services::log_race(id).log(outcome == "verified" ? spdlog::level::info : spdlog::level::warn,
                             "The check of its replay says: {}. {}", outcome,
                             verdict.substr(outcome.size() + 1));
  return true;
}

/// Returns the outcome and the reason, on two lines.
std::string Verifier::verdict_on(const std::string& race_id, const std::stop_token& stop) {
  const std::optional<StoredFile> recording = open_recording(database_, race_id);
  if (!recording) {
    return "cannot_check\nIts replay is no longer kept.";
  }
  v1::ReplayCheck check;
  v1::FinishedRace& finished = *check.mutable_finished();
  *finished.mutable_race() = load_race(database_, race_id);
  finished.set_recording(read_whole(*recording));
  check.set_track_package(read_whole(open_package(database_, finished.race().track_hash())));
  for (const services::Row& row : database_.query(R"(
      SELECT player_id, time_ms, assists, car, score FROM laps JOIN boards ON id = board_id WHERE race_id = $1 UNION
      SELECT player_id, time_ms, assists, car, score FROM best_laps JOIN boards ON id = board_id WHERE race_id = $1)",
                                                  race_id)) {
    v1::RankedLap& lap = *finished.add_laps();
    lap.set_player_id(row.text(0));
    lap.set_time_ms(row.integer(1));
    lap.set_assists(row.boolean(2));
    lap.set_car(row.text(3));
    lap.set_score(row.integer(4));
  }
  return run(race_id, check, stop);
}

std::string Verifier::run(const std::string& race_id, const v1::ReplayCheck& check,
                          const std::stop_token& stop) {
  const auto began = std::chrono::steady_clock::now();
  auto renewed = began;
  const ChildOutcome outcome = run_child(program_, {}, check.SerializeAsString(), [&] {
    if (std::chrono::steady_clock::now() > renewed + claim_renewal) {
      renewed = std::chrono::steady_clock::now();
      database_.query("UPDATE races SET check_after = now() + $2::interval WHERE id = $1", race_id,
                      claim_length);
    }
    return !stop.stop_requested() && renewed < began + longest_check;
  });
  if (!outcome.status.succeeded() || outcome.output.find('\n') == std::string::npos) {
    throw Error("The check of race {} ended with no verdict.", race_id);
  }
  return outcome.output.substr(0, 1024);
}

}  // namespace hairpin::leaderboard
