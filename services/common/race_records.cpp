#include "services/common/race_records.hpp"

namespace hairpin::services {

v1::RacerResult to_message(const race::Result& result) {
  v1::RacerResult message;
  message.set_name(result.name);
  message.set_ai(result.ai);
  message.set_slot(result.slot);
  message.set_position(result.position);
  message.set_finished(result.finished);
  message.set_best_lap_ms(result.best_lap_ms);
  message.set_total_ms(result.total_ms);
  message.set_score(result.score);
  message.set_contacts(result.contacts);
  message.set_resets(result.resets);
  message.set_pit_stops(result.pit_stops);
  message.set_penalties(result.penalties);
  message.set_penalty_ms(result.penalty_ms);
  message.set_jump_start(result.jump_start);
  message.set_retired(result.retired);
  message.set_coins(result.coins);
  message.set_status(std::string(name_of(result.status)));
  message.set_ai_share(result.ai_share);
  message.set_incident_points(result.incident_points);
  message.set_corners(result.corners);
  return message;
}

race::Result from_message(const v1::RacerResult& message) {
  race::Result result = race::as_simulated(
      {message.name(), message.ai(), message.slot(), message.position(), message.finished(),
       message.best_lap_ms(), message.total_ms(), message.score(), message.contacts(),
       message.resets(), message.pit_stops(), message.penalties(), message.penalty_ms(),
       message.jump_start(), message.retired(), message.coins()});
  result.slot = message.slot();
  result.laps = message.lap_ms_size();
  result.incident_points = message.incident_points();
  result.corners = message.corners();
  if (!message.status().empty()) {
    result.status = race::status_named(message.status());
    result.ai_share = message.ai_share();
  }
  return result;
}

}  // namespace hairpin::services
