#pragma once

// The messages that wait for each webhook. They go one at a time and in order, under a claim on the
// webhook that lapses if its replica dies. So a kill may repeat a message, but loses none.

#include <chrono>
#include <string>
#include <vector>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

inline constexpr std::chrono::seconds webhook_claim_length{15};
inline constexpr int most_waiting_messages = 500;  ///< For one webhook.

/// A row of `webhook_outbox`, with what it needs of its webhook.
struct OutboxMessage {
  std::int64_t id = 0;
  std::string event;
  std::string subject;
  int board_id = 0;
  std::string player_id;
  std::string webhook_id;
  std::string origin;
  std::string target;  ///< The secret. Never log it.
  std::string site_url;
};

/// How an attempt to send a message ended.
struct Delivery {
  enum class Result {
    delivered,
    failed,     ///< The message is tried again after a back-off.
    rejected,   ///< The message is dropped, since it would be rejected again.
    wrong_url,  ///< The message waits, and the webhook stops until a test gets through.
  };

  Result result = Result::failed;
  std::string words;               ///< For the operator.
  std::chrono::seconds wait = {};  ///< What the receiver asked for. Zero if it did not say.
};

/// Claims each webhook that is due, and returns its next message. A test is always due.
std::vector<OutboxMessage> claim_messages(services::Database& database);

// Both end the claim. A test is tried only once.
void record_delivery(services::Database& database, const OutboxMessage& message,
                     const Delivery& delivery);
void discard_message(services::Database& database, const OutboxMessage& message);

/// Drops each webhook's oldest messages past the cap, and those a day old if it is failing.
void trim_outbox(services::Database& database);

}  // namespace hairpin::leaderboard
