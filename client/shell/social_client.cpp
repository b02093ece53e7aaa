#include "client/shell/social_client.hpp"

#include "client/netcode/race_thread.hpp"

namespace hairpin::shell {

std::string Notice::heading() const {
  if (inviter) {
    return inviter->name + " invites you";
  }
  return race->name + (race->is_league_round ? " is open" : " starts soon");
}

void SocialClient::update(bool is_playing) {
  changes_.update();
  const bool is_connected = !unattended_ && server_.answers().value_or(false);
  const std::string url = is_connected ? server_.url() : "";
  const std::string token = is_connected ? identity_.kept_token() : "";
  if (url != url_ || token != token_) {
    polls_.abandon();
    poll_at_ = 0;
    news_.reset();
    if (url != url_) {
      now_.reset();
    }
    url_ = url;
    token_ = token;
  }
  polls_.finish_one();
  if (is_connected && poll_at_ && netcode::steady_seconds() >= *poll_at_) {
    poll(is_playing);
  }
}

void SocialClient::poll(bool is_playing) {
  constexpr double seconds_between_polls = 3;
  poll_at_.reset();
  polls_.start([this, is_playing, server = server_.gateway(),
                token = token_](const auto&) -> Tasks::Continuation {
    std::optional<api::News> news;
    std::optional<api::Now> now;
    std::string problem;
    const auto attempt = [&](const auto& fetch) {
      try {
        fetch();
      } catch (const Error& error) {
        problem = error.what();
      }
    };
    // The news comes first, so that the player is among those who are online.
    if (!token.empty()) {
      attempt([&] { news = api::fetch_news(server, token); });
    }
    if (!is_playing) {
      attempt([&] { now = api::fetch_now(server, token); });
    }
    return [=, this] {
      poll_at_ = netcode::steady_seconds() + seconds_between_polls;
      problem_ = problem;
      now_ = now;  // Nothing is kept through a race, after which it would be out of date.
      take_news(news);
    };
  });
}

void SocialClient::take_news(const std::optional<api::News>& news) {
  news_ = news;
  if (!news_) {
    return;
  }
  for (const std::string& name : news_->requests) {
    announce("request " + name, name + " asks to be your friend.");
  }
  for (const Notice& notice : notices()) {
    announce(notice.key, notice.heading() + ". Answer from the menu.");
  }
}

void SocialClient::announce(const std::string& key, const std::string& words) {
  constexpr double seconds_shown = 8;
  if (announced_.insert(key).second) {
    toast_ = words;
    toast_key_ = key;
    toast_until_ = netcode::steady_seconds() + seconds_shown;
  }
}

std::string SocialClient::toast() const {
  return netcode::steady_seconds() < toast_until_ && !taken_.contains(toast_key_) ? toast_ : "";
}

std::vector<Notice> SocialClient::notices() const {
  std::vector<Notice> all;
  if (!news_) {
    return all;
  }
  for (const api::ScheduledRace& race : news_->reminders) {
    all.push_back({race.id + race.starts_at, {}, race});
  }
  for (const api::Friend& other : news_->friends) {
    if (!other.invitation.empty()) {
      all.push_back({other.invitation, other, {}});
    }
  }
  return all;
}

std::optional<Notice> SocialClient::take_notice() {
  for (const Notice& notice : notices()) {
    if (taken_.insert(notice.key).second) {
      return notice;
    }
  }
  return std::nullopt;
}

void SocialClient::change(const Change& call, const std::string& done) {
  changes_.ask([=, this, server = server_.gateway(),
                token = identity_.kept_token()]() -> Tasks::Continuation {
    call(server, token);
    return [=, this] {
      changes_.notice = done;
      polls_.abandon();  // A poll that is under way may be from before the change.
      poll_at_ = 0;
    };
  });
}

}  // namespace hairpin::shell
