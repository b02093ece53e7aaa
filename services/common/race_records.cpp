#include "services/common/race_records.hpp"

namespace hairpin::services {

v1::RacerResult to_message(const rules::Result& result) {
  v1::RacerResult message;
  message.set_name(result.name);
  message.set_ai(result.ai);
  message.set_racer(result.racer);
  message.set_position(result.position);
  message.set_finished(result.finished);
  message.set_best_lap_ms(result.best_lap_ms);
  message.set_total_ms(result.total_ms);
  message.set_score(result.score);
  message.set_contacts(result.contacts);
  message.set_resets(result.resets);
  return message;
}

rules::Result from_message(const v1::RacerResult& message) {
  return {message.name(),     message.ai(),          message.racer(),    message.position(),
          message.finished(), message.best_lap_ms(), message.total_ms(), message.score(),
          message.contacts(), message.resets()};
}

}  // namespace hairpin::services
