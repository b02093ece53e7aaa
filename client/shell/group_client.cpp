#include "client/shell/group_client.hpp"

#include <nlohmann/json.hpp>

#include "client/netcode/race_thread.hpp"
#include "core/base/text.hpp"
#include "transport/background_call.hpp"

namespace hairpin::shell {
namespace {

constexpr const char* from_the_server = "The server's message";

}  // namespace

GroupClient::GroupClient(api::Gateway server, api::Credentials credentials)
    : server_(std::move(server)),
      credentials_(std::move(credentials)),
      link_(server_.address(), credentials_.token) {
  load();
}

std::optional<api::Match> GroupClient::follow() {
  constexpr double seconds_between_lists = 3;
  update();
  listing_.update();
  const api::LobbyLink::News news = link_.take_news();
  link_is_down_ = news.down;
  if (news.reopened) {
    queued_.reset();
    load();
  }
  std::optional<api::Match> match;
  for (const std::string& text : news.messages) {
    if (auto found = read(JsonView(parse_json(text, from_the_server), from_the_server))) {
      match = std::move(found);
    }
  }
  if (!busy()) {
    group_ = confirmed_;
  }
  if (!group_ && !listing_.busy() &&
      netcode::steady_seconds() > listed_at_ + seconds_between_lists) {
    list_rooms();
  }
  return match;
}

std::optional<api::Match> GroupClient::read(const JsonView& message) {
  constexpr std::size_t lines_kept = 40;
  if (message.raw().contains("group")) {
    ++views_;
    take_group(message.raw()["group"].is_null() ? std::nullopt
                                                : std::optional(api::read_group(message["group"])));
  } else if (message.has("chat")) {
    const api::ChatLine line = api::read_chat_line(message["chat"]);
    if (chat_.empty() || line.number > chat_.back().number) {
      chat_.push_back(line);
    }
    if (chat_.size() > lines_kept) {
      chat_.pop_front();
    }
  } else if (message.has("queued")) {
    queued_ = api::estimated_wait(message["queued"]);
    notice.clear();
  } else if (message.has("left")) {
    queued_.reset();
    notice = message["left"]["reason"].text();
  } else if (message.has("error")) {
    notice = message["error"]["message"].text();
    if (message["error"]["code"].text() == "unauthenticated") {
      throw Error("{}", notice);
    }
  } else if (message.has("match")) {
    queued_.reset();
    return api::read_match(message["match"], server_.address(), credentials_.token);
  }
  return std::nullopt;
}

void GroupClient::take_group(std::optional<api::Group> group) {
  if (confirmed_ && (!group || group->code != confirmed_->code)) {
    notice = group || leaving_
                 ? ""
                 : fmt::format("You are no longer in the {}.", confirmed_->room ? "room" : "party");
    chat_.clear();
    form.reset();
    queued_.reset();
  }
  confirmed_ = std::move(group);
}

const api::Member& GroupClient::self() const {
  const auto found = std::ranges::find(group_->members, credentials_.name, &api::Member::name);
  static const api::Member renamed_elsewhere;
  return found == group_->members.end() ? renamed_elsewhere : *found;
}

void GroupClient::load() {
  ask([this, server = server_, token = credentials_.token]() -> Tasks::Continuation {
    std::optional<api::Group> group;
    try {
      group = api::read_group(
          JsonView(server.call("GET", "/api/v1/group", token, {}), from_the_server));
    } catch (const api::Refused& refused) {
      if (refused.status() != 404) {
        throw;
      }
    }
    return [this, group, account = server.account(token).value_or(api::Account())] {
      take_group(group);
      muted_ = account.muted;
    };
  });
}

void GroupClient::list_rooms() {
  listed_at_ = netcode::steady_seconds();
  listing_.ask([this, server = server_]() -> Tasks::Continuation {
    const Json answer = server.call("GET", "/api/v1/rooms", {}, {});
    std::vector<api::Group> rooms;
    for (const JsonView& room : JsonView(answer, from_the_server)["rooms"].items(0, SIZE_MAX)) {
      rooms.push_back(api::read_group(room));
    }
    std::erase_if(rooms, [](const api::Group& group) { return !group.room; });
    return [this, rooms] { rooms_ = rooms; };
  });
}

/// The socket tells of every change too, and in order, so an answer counts only if that has not
/// come yet.
void GroupClient::send(const std::string& method, const std::string& target, const Json& body) {
  leaving_ = false;
  ask([=, this, server = server_, token = credentials_.token,
       version = views_]() -> Tasks::Continuation {
    const Json answer = server.call(method, "/api/v1" + target, token, body);
    const auto group = answer.empty()
                           ? std::nullopt
                           : std::optional(api::read_group(JsonView(answer, from_the_server)));
    return [=, this] {
      if (version == views_) {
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

void GroupClient::join(const std::string& code) {
  send("PUT", "/group", {{"code", code}});
}

void GroupClient::offer_join() {
  open({"Join by code",
        "Everyone in a party or a room can see its code.",
        {{"CODE", 12}},
        {{"Join", [this](const Form& filled) { join(filled.fields[0].value); }}}});
}

void GroupClient::leave() {
  send("DELETE", "/group", {});
  leaving_ = true;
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

void GroupClient::offer_rename_room() {
  open({"Name the room",
        "It is shown to those who look for a public room.",
        {{"NAME", 40, false, group_->room->name}},
        {{"Change", [this](const Form& filled) {
            send("PATCH", "/group/room", {{"name", filled.fields[0].value}});
          }}}});
}

void GroupClient::set_muted(const std::string& name, bool muted) {
  ask([=, this, server = server_, token = credentials_.token]() -> Tasks::Continuation {
    server.call(muted ? "PUT" : "DELETE", "/api/v1/me/mutes/" + percent_encode(name), token, {});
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

void GroupClient::offer_actions_on(const api::Member& member) {
  const std::string& name = member.name;
  const bool muted = is_muted(name);
  Form actions{name,
               "Muting hides their chat from you, wherever you meet.",
               {},
               {{muted ? "Unmute" : "Mute", [=, this](const Form&) { set_muted(name, !muted); }}}};
  if (self().host) {
    actions.words += " Whoever you remove cannot come back.";
    actions.choices.push_back({"Make host", [=, this](const Form&) {
                                 send("PUT", "/group/host", {{"name", name}});
                               }});
    actions.choices.push_back({"Remove", [=, this](const Form&) {
                                 send("DELETE", "/group/members/" + percent_encode(name), {});
                               }});
  }
  open(std::move(actions));
}

void GroupClient::say() {
  if (!trimmed(draft).empty()) {
    send("POST", "/group/chat", {{"text", std::exchange(draft, {})}});
  }
}

void GroupClient::start_room() {
  send("POST", "/group/start", {});
}

}  // namespace hairpin::shell
