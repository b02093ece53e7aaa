#include "services/leaderboard/webhook_outbox.hpp"

#include "services/common/clock.hpp"

namespace hairpin::leaderboard {

std::vector<OutboxMessage> claim_messages(services::Database& database) {
  std::vector<OutboxMessage> messages;
  for (const services::Row& row : database.query(R"(
      UPDATE webhooks SET claimed_until = now() + make_interval(secs => $1)
      FROM (SELECT message.* FROM webhooks, LATERAL (
              SELECT * FROM webhook_outbox WHERE webhook_id = webhooks.id AND (event = 'test' OR NOT stopped)
              ORDER BY event <> 'test', webhook_outbox.id LIMIT 1) AS message
            WHERE claimed_until <= now() AND (due_at <= now() OR event = 'test')
            FOR NO KEY UPDATE OF webhooks SKIP LOCKED) AS due
      WHERE webhooks.id = webhook_id
      RETURNING due.id, event, subject, board_id, player_id, webhook_id, origin, target, site_url)",
                                                 webhook_claim_length.count())) {
    messages.push_back({row.big_integer(0), row.text(1), row.text(2), row.integer(3), row.text(4),
                        row.text(5), row.text(6), row.text(7), row.text(8)});
  }
  return messages;
}

void record_delivery(services::Database& database, const OutboxMessage& message,
                     const Delivery& delivery) {
  using Result = Delivery::Result;
  const bool delivered = delivery.result == Result::delivered;
  const bool is_test = message.event == "test";
  const bool dropped = delivery.result == Result::rejected && !is_test;
  database.transact([&](services::Transaction& transaction) {
    transaction.query(R"(
        UPDATE webhooks SET
          claimed_until = now(), tried_at_ms = $2, delivered = $3, outcome = $4, dropped = dropped + $5,
          stopped = $6 OR (stopped AND NOT $3), failures = CASE WHEN $3 THEN 0 ELSE failures + 1 END,
          due_at = now() + make_interval(secs => greatest($7, CASE WHEN NOT $3 THEN 2 ^ least(failures, 9) END))
        WHERE id = $1)",
                      message.webhook_id, services::unix_milliseconds(), delivered, delivery.words,
                      dropped ? 1 : 0, delivery.result == Result::wrong_url, delivery.wait.count());
    if (delivered || dropped || is_test) {
      transaction.query("DELETE FROM webhook_outbox WHERE id = $1", message.id);
    }
  });
}

void discard_message(services::Database& database, const OutboxMessage& message) {
  database.transact([&](services::Transaction& transaction) {
    transaction.query("UPDATE webhooks SET claimed_until = now() WHERE id = $1",
                      message.webhook_id);
    transaction.query("DELETE FROM webhook_outbox WHERE id = $1", message.id);
  });
}

void trim_outbox(services::Database& database) {
  // The webhooks are locked before their messages, as in every other change.
  database.query(R"(
      WITH locked AS (SELECT id, failures FROM webhooks FOR NO KEY UPDATE SKIP LOCKED),
      ranked AS (
        SELECT webhook_outbox.id, failures > 0 AND queued_at < now() - interval '1 day' AS is_stale,
               row_number() OVER (PARTITION BY webhook_id ORDER BY webhook_outbox.id DESC) AS place
        FROM webhook_outbox JOIN locked ON locked.id = webhook_id WHERE event <> 'test'),
      gone AS (
        DELETE FROM webhook_outbox WHERE id IN (SELECT id FROM ranked WHERE is_stale OR place > $1)
        RETURNING webhook_id)
      UPDATE webhooks SET dropped = dropped + (SELECT count(*) FROM gone WHERE webhook_id = id)
      WHERE id IN (TABLE gone))",
                 most_waiting_messages);
}

}  // namespace hairpin::leaderboard
