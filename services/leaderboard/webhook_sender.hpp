#pragma once

#include <list>

#include "services/leaderboard/webhook_outbox.hpp"
#include "transport/background_call.hpp"

namespace hairpin::leaderboard {

/// Posts the outbox's messages. Each call has a thread of its own, so that a receiver that never
/// answers delays no other. Destroying the sender cancels its calls.
class WebhookSender {
 public:
  /// `time_limit` is for a whole call, and must be shorter than `webhook_claim_length`.
  explicit WebhookSender(services::Database& database,
                         std::chrono::milliseconds time_limit = std::chrono::seconds(10))
      : database_(database), time_limit_(time_limit) {}

  /// Records the calls that have ended, and starts those that are due. It waits for no receiver.
  void poll();

 private:
  struct Attempt {
    OutboxMessage message;
    std::chrono::steady_clock::time_point deadline;
    transport::BackgroundCall<Delivery> call;
  };

  void record_ended();
  void start(const OutboxMessage& message);

  services::Database& database_;
  std::chrono::milliseconds time_limit_;
  std::list<Attempt> attempts_;
};

}  // namespace hairpin::leaderboard
