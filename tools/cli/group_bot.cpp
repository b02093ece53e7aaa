#include "tools/cli/group_bot.hpp"

#include <nlohmann/json.hpp>

#include "client/api/queue_ticket.hpp"
#include "client/netcode/race_thread.hpp"

namespace hairpin::cli {
namespace {

constexpr double between_asks = 1;      // s
constexpr double longest_trouble = 60;  // s

}  // namespace

GroupBot::GroupBot(const api::Gateway& gateway, api::Credentials credentials, std::string room_code,
                   std::string region)
    : gateway_(gateway),
      credentials_(std::move(credentials)),
      room_code_(std::move(room_code)),
      region_(std::move(region)),
      link_(gateway.address(), credentials_.token),
      well_at_(netcode::steady_seconds()) {}

std::optional<api::Match> GroupBot::poll() {
  const api::LobbyLink::News news = link_.take_news();
  std::optional<api::Match> match;
  for (const std::string& text : news.messages) {
    const Json message = parse_json(text, "The server's message");
    if (auto seat = read(JsonView(message, "The server's message"))) {
      match = std::move(seat);
    }
  }
  const double now = netcode::steady_seconds();
  well_at_ = news.down || (!group_ && !done_) ? well_at_ : now;
  if (now - well_at_ > longest_trouble) {
    throw Error("The server has not answered for {:.0f} s.", longest_trouble);
  }
  if (race_id_.empty() && now >= ask_at_ && !is_waiting_for_start()) {
    ask_at_ = now + between_asks;
    ask_to_join();
  }
  return match;
}

bool GroupBot::is_waiting_for_start() const {
  return group_ && (group_->quick || std::ranges::any_of(group_->members, [&](const auto& member) {
                      return member.name == credentials_.name && member.ready;
                    }));
}

void GroupBot::ask_to_join() {
  if (room_code_.empty()) {
    api::RaceWish wish;
    wish.region = region_;
    wish.quick = true;
    return link_.send(api::join_message(wish));
  }
  // The start clears the mark, and to set it again would make the bot ready for another weekend.
  if (group_ && group_->weekend) {
    return;
  }
  try {
    if (!group_) {
      gateway_.call("PUT", "/api/v1/group", credentials_.token, {{"code", room_code_}});
    }
    gateway_.call("PATCH", "/api/v1/group/me", credentials_.token, {{"ready", true}});
  } catch (const Error& error) {
    const auto* refused = dynamic_cast<const api::Refused*>(&error);
    if (refused != nullptr && refused->status() < 500 && refused->status() != 429) {
      throw;
    }
  }
}

std::optional<api::Match> GroupBot::read(const JsonView& message) {
  if (message.has("match")) {
    api::Match match = api::read_match(message["match"], gateway_.address(), credentials_.token);
    if (!done_ && !match.spectator && std::exchange(race_id_, match.race_id) != match.race_id) {
      return match;
    }
  } else if (message.raw().contains("group")) {
    read_group(message);
  } else if (message.has("error")) {
    const std::string code = message["error"]["code"].text();
    if (code != "unavailable" && code != "internal" && code != "too_many_requests") {
      throw Error("{}", message["error"]["message"].text());
    }
  }
  return std::nullopt;
}

void GroupBot::read_group(const JsonView& message) {
  group_ = message.raw().at("group").is_object() ? std::optional(api::read_group(message["group"]))
                                                 : std::nullopt;
  if (group_ && !group_->room) {
    throw Error("{} is the code of a party, not of a room.", group_->code);
  }
  if (group_ && race_id_.empty() && !group_->weekend &&
      std::ranges::any_of(group_->members, [&](const auto& member) {
        return member.name == credentials_.name && member.host;
      })) {
    throw Error("The room's host has left, so nobody will start it.");
  }
  done_ = done_ || (!race_id_.empty() && !(group_ && group_->weekend));
}

void GroupBot::leave() const {
  try {
    gateway_.call("DELETE", "/api/v1/group", credentials_.token, {});
  } catch (const Error&) {
    // It is in none, or the server is away.
  }
}

}  // namespace hairpin::cli
