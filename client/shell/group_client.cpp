#include "client/shell/group_client.hpp"

#include <nlohmann/json.hpp>

#include "client/netcode/race_thread.hpp"
#include "transport/background_call.hpp"

namespace hairpin::shell {
namespace {

constexpr const char* from_the_server = "The server's message";

std::string id_of_last_results(const std::optional<api::Group>& group) {
  return group && !group->last_results.empty() ? group->last_results.front().race_id : "";
}

const char* kind_of(const api::Group& group) {
  if (group.quick) {
    return "quick race";
  }
  return group.room ? "room" : "party";
}

}  // namespace

GroupClient::GroupClient(api::Gateway server, api::Credentials credentials)
    : server_(std::move(server)),
      credentials_(std::move(credentials)),
      link_(server_.address(), credentials_.token) {
  load();
}

std::optional<api::Match> GroupClient::follow() {
  requests_.update();
  const api::LobbyLink::News news = link_.take_news();
  link_is_down_ = news.down;
  if (news.reopened) {
    queued_.reset();
    owes_leaving_ ? leave() : load();
    if (quick_region_) {
      join_quick_race(std::string(*quick_region_));
    }
  }
  if (link_is_down_ && leaving_ && confirmed_) {
    requests_.cancel();
    take_group(std::nullopt);
    owes_leaving_ = true;
  }
  std::optional<api::Match> match;
  for (const std::string& text : news.messages) {
    if (auto found = read(JsonView(parse_json(text, from_the_server), from_the_server))) {
      match = std::move(found);
    }
  }
  if (!requests_.busy()) {
    group_ = confirmed_;
  }
  // Not sooner: until the group is shown, the player must still be seen to be joining it.
  if (group_ && group_->quick) {
    quick_region_.reset();
  }
  return match;
}

std::optional<api::Match> GroupClient::read(const JsonView& message) {
  if (message.raw().contains("group")) {
    ++group_messages_;
    take_group(message.raw()["group"].is_null() ? std::nullopt
                                                : std::optional(api::read_group(message["group"])));
  } else if (message.has("chat")) {
    take_chat_line(api::read_chat_line(message["chat"]));
  } else if (message.has("queued")) {
    queued_ = api::estimated_wait(message["queued"]);
    requests_.notice.clear();
  } else if (message.has("left")) {
    queued_.reset();
    requests_.notice = message["left"]["reason"].text();
  } else if (message.has("error")) {
    quick_region_.reset();
    requests_.notice = message["error"]["message"].text();
    if (message["error"]["code"].text() == "unauthenticated") {
      throw Error("{}", requests_.notice);
    }
  } else if (message.has("match")) {
    queued_.reset();
    return take_match(api::read_match(message["match"], server_.address(), credentials_.token));
  }
  return std::nullopt;
}

void GroupClient::take_chat_line(const api::ChatLine& line) {
  constexpr std::size_t lines_kept = 40;
  constexpr double history_seconds = 1;
  if (chat_.empty() || line.number > chat_.back().number) {
    chat_.push_back(line);
    // The lines that come with the group were said before the player was there.
    const double now = netcode::steady_seconds();
    chat_heard_at_[line.number] =
        now - group_entered_at_ < history_seconds ? -std::numeric_limits<double>::infinity() : now;
  }
  if (chat_.size() > lines_kept) {
    chat_.pop_front();
  }
  chat_heard_at_.erase(chat_heard_at_.begin(), chat_heard_at_.lower_bound(chat_.front().number));
}

/// The server repeats its last call when the socket is opened again. That must neither start the
/// race afresh, nor pull back a player who has stepped out of it.
std::optional<api::Match> GroupClient::take_match(api::Match match) {
  const std::pair call(match.race_id, match.spectator);
  if (is_leaving() || std::exchange(last_call_, call) == call) {
    return std::nullopt;
  }
  return match;
}

void GroupClient::take_group(std::optional<api::Group> group) {
  if (confirmed_ && (!group || group->code != confirmed_->code)) {
    requests_.notice =
        group || leaving_ ? "" : fmt::format("You are no longer in the {}.", kind_of(*confirmed_));
    chat_.clear();
    chat_heard_at_.clear();
    queued_.reset();
    last_call_ = {};
    leaving_ = false;  // Who leaves a quick race may be back in their party.
  }
  if (confirmed_ && confirmed_->weekend && group && !group->weekend) {
    queued_.reset();
  }
  if (group && group->room && id_of_last_results(group) != id_of_last_results(confirmed_)) {
    room_of_last_results_ = *group->room;
  }
  group_heard_at_ = netcode::steady_seconds();
  if (group && (!confirmed_ || group->code != confirmed_->code)) {
    group_entered_at_ = group_heard_at_;
  }
  confirmed_ = std::move(group);
}

double GroupClient::seconds_since(const api::ChatLine& line) const {
  return netcode::steady_seconds() - chat_heard_at_.at(line.number);
}

double GroupClient::seconds_left_of(double wait) const {
  return std::max(0.0, wait - (netcode::steady_seconds() - group_heard_at_));
}

void GroupClient::note_session_clock(const std::string& race_id, double seconds_left) {
  clocked_race_id_ = race_id;
  clocked_race_ends_at_ = netcode::steady_seconds() + seconds_left;
}

std::optional<double> GroupClient::session_seconds_left() const {
  if (!group_ || !group_->weekend ||
      std::ranges::count(group_->weekend->races, clocked_race_id_) == 0) {
    return std::nullopt;
  }
  return std::max(0.0, clocked_race_ends_at_ - netcode::steady_seconds());
}

const api::Member& GroupClient::self() const {
  const auto found = std::ranges::find(group_->members, credentials_.name, &api::Member::name);
  static const api::Member renamed_elsewhere;
  return found == group_->members.end() ? renamed_elsewhere : *found;
}

void GroupClient::load() {
  requests_.ask([this, server = server_, token = credentials_.token,
                 version = group_messages_]() -> Tasks::Continuation {
    std::optional<api::Group> group;
    try {
      group = api::read_group(
          JsonView(server.call("GET", "/api/v1/group", token, {}), from_the_server));
    } catch (const api::Refused& refused) {
      if (refused.status() != 404) {
        throw;
      }
    }
    return [=, this, account = server.account(token).value_or(api::Account())] {
      if (version == group_messages_) {  // Otherwise the socket has brought a later one.
        take_group(group);
      }
      muted_ = account.muted;
    };
  });
}

/// The socket also reports every change, and in order. So the group in the answer is used only if
/// the socket has brought none since the request was made.
void GroupClient::send(const std::string& method, const std::string& target, const Json& body) {
  leaving_ = false;
  owes_leaving_ = false;
  requests_.ask([=, this, server = server_, token = credentials_.token,
                 version = group_messages_]() -> Tasks::Continuation {
    const Json answer = server.call(method, "/api/v1" + target, token, body);
    const auto group = answer.empty()
                           ? std::nullopt
                           : std::optional(api::read_group(JsonView(answer, from_the_server)));
    return [=, this] {
      if (version == group_messages_) {
        take_group(group);
      }
    };
  });
}

void GroupClient::create_party() {
  send("POST", "/parties", {});
}

void GroupClient::create_room(const std::string& track, const std::string& region) {
  send("POST", "/rooms", {{"track", track}, {"region", region}});
}

void GroupClient::join(const std::string& code, bool as_spectator) {
  Json body{{"code", code}};
  if (as_spectator) {
    body["spectator"] = true;
  }
  send("PUT", "/group", body);
}

void GroupClient::join_quick_race(const std::string& region) {
  api::RaceWish wish;
  wish.quick = true;
  wish.region = region;
  quick_region_ = region;
  last_call_ = {};
  requests_.notice.clear();
  find_race(wish);
}

void GroupClient::leave() {
  send("DELETE", "/group", {});
  leaving_ = true;
  quick_region_.reset();
}

void GroupClient::leave_now() const {
  if (confirmed_ && !link_is_down_) {
    const transport::BackgroundCall<void> leaving(
        [this] { server_.call("DELETE", "/api/v1/group", credentials_.token, {}); });
    leaving.wait_for(std::chrono::milliseconds(700));
  }
}

void GroupClient::change_self(const api::Member& member) {
  send("PATCH", "/group/me", change_to(member));
  std::ranges::replace_if(
      group_->members, [&](const api::Member& each) { return each.name == member.name; }, member);
}

void GroupClient::change_room(const api::Room& room) {
  send("PATCH", "/group/room", change_to(room));
  group_->room = room;
}

void GroupClient::rename_room(const std::string& name) {
  send("PATCH", "/group/room", {{"name", name}});
}

void GroupClient::make_host(const std::string& name) {
  send("PUT", "/group/host", {{"name", name}});
}

void GroupClient::remove(const std::string& name) {
  send("DELETE", "/group/members/" + percent_encode(name), {});
}

void GroupClient::set_muted(const std::string& name, bool muted) {
  requests_.ask([=, this, server = server_, token = credentials_.token]() -> Tasks::Continuation {
    server.set_muted(name, muted, token);
    return [=, this] {
      if (muted) {
        muted_.insert(name);
        std::erase_if(chat_, [&](const api::ChatLine& line) { return line.from == name; });
      } else {
        muted_.erase(name);
      }
    };
  });
}

void GroupClient::say(const std::string& text) {
  send("POST", "/group/chat", {{"text", text}});
}

void GroupClient::leave_queue() {
  queued_.reset();
  link_.send(R"({"leave": {}})");
}

void GroupClient::start_room(bool without_unready) {
  send("POST", "/group/start", without_unready ? Json{{"without_unready", true}} : Json());
}

void GroupClient::enter_session() {
  last_call_ = {};
  send("POST", "/group/session", {});
}

void GroupClient::skip() {
  send("POST", "/group/skip", {});
}

void GroupClient::restart_session() {
  send("POST", "/group/restart", {});
}

void GroupClient::call_off_weekend() {
  send("DELETE", "/group/weekend", {});
}

void GroupClient::vote(int choice) {
  send("PUT", "/group/vote", {{"choice", choice}});
}

}  // namespace hairpin::shell
