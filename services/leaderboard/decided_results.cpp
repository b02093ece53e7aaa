#include "services/leaderboard/decided_results.hpp"

#include "core/competition/player_name.hpp"
#include "core/race/mode.hpp"
#include "services/common/race_records.hpp"

namespace hairpin::leaderboard {
namespace {

using RaceDecision = v1::ExportStewardingResponse::RaceDecision;

std::vector<RaceDecision> find_decisions(services::Transaction& transaction,
                                         std::string_view condition, const auto& parameter) {
  std::vector<RaceDecision> found;
  for (const services::Row& row : transaction.query(
           fmt::format(R"(
      SELECT race_id, id, racer, add_ms, disqualify, reason, {}, at_ms, coalesce(undone_at_ms, 0),
             CASE WHEN undone_at_ms IS NOT NULL THEN {} END
      FROM decisions WHERE {} ORDER BY id)",
                       steward_name("steward_id"), steward_name("undone_by"), condition),
           parameter)) {
    found.emplace_back().set_race_id(row.text(0));
    v1::Decision& decision = *found.back().mutable_decision();
    decision.set_id(row.big_integer(1));
    decision.set_slot(row.integer(2));
    decision.set_add_ms(row.integer(3));
    decision.set_disqualify(row.boolean(4));
    decision.set_reason(row.text(5));
    decision.set_steward(row.text(6));
    decision.set_at_ms(row.big_integer(7));
    decision.set_undone_at_ms(row.big_integer(8));
    decision.set_undone_by(row.text(9));
  }
  return found;
}

void apply_standing_decisions(v1::RaceRecord& race) {
  std::vector<competition::Decision> standing;
  for (const v1::Decision& decision : race.decisions()) {
    if (decision.undone_at_ms() == 0) {
      standing.push_back({decision.slot(), decision.add_ms(), decision.disqualify()});
    }
  }
  if (standing.empty()) {
    return;
  }
  std::vector<race::Result> results(race.results_size());
  std::ranges::transform(race.results(), results.begin(), services::from_message);
  auto& originals = *race.mutable_original_results();
  originals.Swap(race.mutable_results());
  for (const auto& [result, added_ms] : apply_decisions(results, standing, ranking_of(race))) {
    v1::RacerResult& original = *std::ranges::find(originals, result.slot, &v1::RacerResult::slot);
    v1::RacerResult& row = *race.add_results() = original;
    row.set_position(result.position);
    row.set_status(std::string(name_of(result.status)));
    row.set_finished(result.finished);
    row.set_retired(result.retired);
    row.set_best_lap_ms(result.best_lap_ms);
    row.set_total_ms(result.total_ms);
    row.set_penalty_ms(result.penalty_ms);
    row.set_score(result.score);
    row.set_added_ms(added_ms);
    original.clear_rating();  // The stored change is that of the decided result.
  }
}

}  // namespace

competition::Ranking ranking_of(const v1::RaceRecord& race) {
  if (race.goal() != "time") {
    return competition::Ranking::score;
  }
  const race::Mode* mode = race::find_mode(race.mode());
  const bool by_lap = race.session() != "race" || (mode != nullptr && mode->against_the_clock);
  return by_lap ? competition::Ranking::best_lap : competition::Ranking::total_time;
}

std::string steward_name(std::string_view column) {
  return fmt::format(R"(coalesce((
      SELECT coalesce(steward.name, '{}') FROM racers AS steward WHERE steward.player_id = {}), 'The operator'))",
                     competition::deleted_player_name, column);
}

void add_decisions(services::Transaction& transaction, std::vector<v1::RaceRecord>& races) {
  std::vector<std::string> ids(races.size());
  std::ranges::transform(races, ids.begin(), &v1::RaceRecord::id);
  for (const RaceDecision& found : find_decisions(transaction, "race_id = ANY ($1)", ids)) {
    *std::ranges::find(races, found.race_id(), &v1::RaceRecord::id)->add_decisions() =
        found.decision();
  }
  std::ranges::for_each(races, apply_standing_decisions);
}

std::vector<RaceDecision> decisions_involving(services::Transaction& transaction,
                                              const std::string& player_id) {
  return find_decisions(transaction, R"(
      $1 IN (steward_id, undone_by)
      OR (race_id, racer) IN (SELECT race_id, racer FROM race_results WHERE player_id = $1))",
                        player_id);
}

}  // namespace hairpin::leaderboard
