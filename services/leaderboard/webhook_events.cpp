#include "services/leaderboard/webhook_events.hpp"

#include "core/race/mode.hpp"

namespace hairpin::leaderboard {
namespace {

void queue_message(services::Transaction& transaction, std::string_view event,
                   const std::string& subject, int board_id = 0,
                   const std::string& player_id = {}) {
  // The lock skips a webhook that is being removed, whose foreign key would fail the transaction.
  transaction.query(R"(
      INSERT INTO webhook_outbox (webhook_id, event, subject, board_id, player_id)
      SELECT id, $1::text, $2, $3, $4 FROM webhooks WHERE $1::text = ANY (events) FOR KEY SHARE)",
                    event, subject, board_id, player_id);
}

bool a_person_drove(const v1::FinishedRace& finished, bool rank_bots) {
  return std::ranges::any_of(finished.race().results(), [&](const v1::RacerResult& result) {
    const auto is_this_bot = [&](const auto& entry) {
      return entry.bot() && entry.player_id() == finished.race().player_ids(result.slot());
    };
    const bool is_bot = std::ranges::any_of(finished.laps(), is_this_bot) ||
                        std::ranges::any_of(finished.contenders(), is_this_bot);
    return !result.ai() && result.status() != "dns" && (rank_bots || !is_bot);
  });
}

}  // namespace

void queue_result_message(services::Transaction& transaction, const v1::FinishedRace& finished,
                          bool rank_bots) {
  const v1::RaceRecord& record = finished.race();
  const race::Mode* mode = race::find_mode(record.mode());
  const bool is_time_trial = mode != nullptr && mode->against_the_clock;
  if (!record.is_private() && record.session() != "practice" && !is_time_trial &&
      a_person_drove(finished, rank_bots)) {
    queue_message(transaction, "results", record.id());
  }
}

void queue_record_messages(services::Transaction& transaction, const std::string& race_id) {
  for (const services::Row& row : transaction.query(R"(
      SELECT board_id, player_id
      FROM laps AS lap JOIN races ON races.id = race_id JOIN boards ON boards.id = board_id
      WHERE race_id = $1 AND season = '' AND NOT struck AND NOT disqualified AND NOT private AND session <> 'practice'
        AND EXISTS (SELECT FROM webhooks WHERE 'records' = ANY (events))
        AND NOT EXISTS (
          SELECT FROM laps AS other JOIN races AS its_race ON its_race.id = other.race_id
          WHERE other.board_id = lap.board_id AND NOT other.struck AND NOT other.withheld AND NOT other.disqualified
            AND its_race.verification <> 'pending'
            AND (other.time_ms, other.set_at_ms, other.player_id) < (lap.time_ms, lap.set_at_ms, lap.player_id)))",
                                                    race_id)) {
    queue_message(transaction, "records", race_id, row.integer(0), row.text(1));
  }
}

void queue_report_message(services::Transaction& transaction, const std::string& report_id) {
  queue_message(transaction, "reports", report_id);
}

}  // namespace hairpin::leaderboard
