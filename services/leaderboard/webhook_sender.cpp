#include "services/leaderboard/webhook_sender.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "core/base/json.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/webhook_wording.hpp"
#include "transport/http_client.hpp"

namespace hairpin::leaderboard {
namespace {

/// Reads Retry-After, or else the `retry_after` that Discord puts in the body of a 429.
std::chrono::seconds wait_asked_by(const transport::HttpReply& reply) {
  constexpr double longest_wait_s = 24 * 3600;
  double seconds = reply.retry_after;
  if (seconds <= 0 && reply.status == 429) {
    try {
      const Json body = parse_json(reply.body, "The reply");
      seconds = JsonView(body, "The reply")["retry_after"].number(0, HUGE_VAL);
    } catch (const Error&) {
      // The usual back-off applies.
    }
  }
  return std::chrono::seconds(std::lround(std::ceil(std::clamp(seconds, 0.0, longest_wait_s))));
}

/// The words never quote the reply, since an error page may repeat the URL.
Delivery delivery_of(const transport::HttpReply& reply) {
  using Result = Delivery::Result;
  const int status = reply.status;
  const auto with_status = [&](std::string_view words) {
    return fmt::format("{} (HTTP {}).", words, status);
  };
  if (status / 100 == 2) {
    return {Result::delivered, "Delivered."};
  }
  if (status / 100 == 3) {
    return {Result::wrong_url, with_status("The URL redirects, and redirects are not followed")};
  }
  if (status == 401 || status == 404 || status == 410) {
    return {Result::wrong_url, with_status("The receiver has no such webhook")};
  }
  if (status == 400 || status == 413 || status == 422) {
    return {Result::rejected, with_status("The receiver rejected the message")};
  }
  return {Result::failed,
          with_status(status == 429 ? "The receiver asked for fewer messages"
                                    : "The receiver did not take the message"),
          wait_asked_by(reply)};
}

Delivery post_message(const OutboxMessage& message, const std::string& body) {
  try {
    // The client's errors name the server but not the target, so the secret goes in the target.
    return delivery_of(transport::http_call(
        parse_server_url(message.origin),
        {.target = message.target, .token = {}, .body = body, .method = "POST"}));
  } catch (const std::exception& error) {
    return {Delivery::Result::failed, error.what()};
  }
}

}  // namespace

void WebhookSender::poll() {
  record_ended();
  for (const OutboxMessage& message : claim_messages(database_)) {
    try {
      start(message);
    } catch (const services::Refusal&) {
      throw;
    } catch (const Error& error) {
      // Kept, it would hold up all the messages behind it.
      spdlog::error("A message for webhook {} cannot be worded: {}", message.webhook_id,
                    error.what());
      record_delivery(database_, message,
                      {Delivery::Result::rejected, "The server failed. Its log says why."});
    }
  }
}

void WebhookSender::record_ended() {
  for (auto attempt = attempts_.begin(); attempt != attempts_.end();) {
    const bool answered = attempt->call.wait_for({}) == std::future_status::ready;
    if (!answered && std::chrono::steady_clock::now() < attempt->deadline) {
      ++attempt;
      continue;
    }
    const OutboxMessage message = attempt->message;
    const Delivery delivery =
        answered ? attempt->call.get()
                 : Delivery{Delivery::Result::failed, "The receiver did not answer in time."};
    attempt = attempts_.erase(attempt);
    if (delivery.result != Delivery::Result::delivered) {
      spdlog::warn("Webhook {}: {}", message.webhook_id, delivery.words);
    }
    record_delivery(database_, message, delivery);
  }
}

void WebhookSender::start(const OutboxMessage& message) {
  const std::optional<DiscordMessage> worded = word_message(database_, message);
  if (!worded) {
    discard_message(database_, message);
    return;
  }
  attempts_.push_back({message, std::chrono::steady_clock::now() + time_limit_,
                       transport::BackgroundCall<Delivery>([message, body = discord_body(*worded)] {
                         return post_message(message, body);
                       })});
}

}  // namespace hairpin::leaderboard
