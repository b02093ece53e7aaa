#include "client/api/queue_ticket.hpp"

#include <thread>

#include <nlohmann/json.hpp>

namespace hairpin::api {
namespace {

constexpr const char* socket_target = "/api/v1/socket";

}  // namespace

QueueTicket::QueueTicket(const Gateway& gateway, std::string token)
    : gateway_(gateway.address()), token_(std::move(token)) {
  socket_.emplace(gateway_, transport::HttpCall{socket_target, token_, {}});
}

std::string join_message(const RaceWish& wish) {
  if (wish.quick) {
    return dump_json({{"join", {{"quick", true}, {"region", wish.region}}}});
  }
  Json format{{"track", wish.track},
              {"mode", wish.mode},
              {"region", wish.region},
              {"car", wish.car},
              {"event", wish.event}};
  if (wish.minutes != 0) {
    format["minutes"] = wish.minutes;
  } else if (wish.laps != 0) {
    format["laps"] = wish.laps;
  }
  if (wish.grid != 0) {
    format["grid"] = wish.grid;
  }
  return dump_json({{"join", format}});
}

double estimated_wait(const JsonView& queued) {
  return queued["estimated_wait_s"].number(0, 1e7);
}

void QueueTicket::join(const RaceWish& wish) {
  join_message_ = join_message(wish);
  try {
    socket_.value().send(join_message_);
  } catch (const Error& error) {
    note_trouble(error.what());
  }
}

std::optional<Match> QueueTicket::poll(std::chrono::milliseconds wait) {
  for (;;) {
    if (!socket_ && Clock::now() < retry_at_) {
      std::this_thread::sleep_for(wait);
      return std::nullopt;
    }
    std::optional<std::string> text;
    try {
      if (!socket_) {
        socket_.emplace(gateway_, transport::HttpCall{socket_target, token_, {}})
            .send(join_message_);
      }
      text = socket_->receive(wait);
    } catch (const Error& error) {
      note_trouble(error.what());
    }
    if (!text) {
      return std::nullopt;
    }
    if (auto match =
            read(JsonView(parse_json(*text, "The server's message"), "The server's message"))) {
      return match;
    }
  }
}

std::optional<Match> QueueTicket::read(const JsonView& message) {
  if (message.has("match")) {
    return read_match(message["match"], gateway_, token_);
  }
  if (message.has("queued")) {
    estimate_ = estimated_wait(message["queued"]);
    troubled_since_.reset();
  } else if (message.has("error") || message.has("left")) {
    const JsonView news = message.has("error") ? message["error"] : message["left"];
    const std::string code = news["code"].text();
    const std::string words = news[message.has("error") ? "message" : "reason"].text();
    if (code != "unavailable" && code != "internal" && code != "gone") {
      throw Error("{}", words);
    }
    note_trouble(words);
  }
  return std::nullopt;
}

void QueueTicket::note_trouble(const std::string& what) {
  using namespace std::chrono_literals;
  troubled_since_ = troubled_since_.value_or(Clock::now());
  if (Clock::now() - *troubled_since_ > 30s) {
    throw Error("{}", what);
  }
  socket_.reset();
  retry_at_ = Clock::now() + 300ms + (Clock::now() - *troubled_since_) / 4;
}

}  // namespace hairpin::api
