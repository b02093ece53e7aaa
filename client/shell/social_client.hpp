#pragma once

#include "client/api/friends.hpp"
#include "client/shell/identity.hpp"

namespace hairpin::shell {

/// An invitation or a reminder, which the player may act on. One of its two subjects is set.
struct Notice {
  std::string key;  ///< Tells it from every other notice.
  std::optional<api::Friend> inviter;
  std::optional<api::ScheduledRace> race;

  /// Such as "Ada invites you".
  std::string heading() const;
};

/// What is on at the player's server, and the news of their friends. It asks every few seconds,
/// whatever screen is open, since the game has a socket only while it is in a queue or a group.
class SocialClient {
 public:
  /// A call to the server, with the player's token. It runs on another thread.
  using Change = std::function<void(const api::Gateway&, const std::string& token)>;

  SocialClient(const LaunchOptions& options, const ServerChoice& server, const Identity& identity)
      : unattended_(options.unattended()), server_(server), identity_(identity) {}

  /// Call once a frame. During a race or a replay it asks only for the news.
  void update(bool is_playing);

  // Each is empty until the server has given it, and again while the server does not answer.
  const std::optional<api::Now>& now() const { return now_; }
  const std::optional<api::News>& news() const { return news_; }
  /// Why the server gave no answer when it was last asked. Empty if it did.
  const std::string& problem() const { return problem_; }

  /// Makes the change, and then asks for everything again. `done` is the notice of its success.
  void change(const Change& call, const std::string& done = {});
  RequestQueue& changes() { return changes_; }

  /// Returns a notice that still stands, and that has not been taken before.
  std::optional<Notice> take_notice();

  /// A line to show over a race, for some seconds after a notice or a friend request has come.
  std::string toast() const;

 private:
  void poll(bool is_playing);
  void take_news(const std::optional<api::News>& news);
  void announce(const std::string& key, const std::string& words);
  std::vector<Notice> notices() const;

  bool unattended_;
  const ServerChoice& server_;
  const Identity& identity_;
  std::string url_;  ///< With `token_`, it says whose the answers are.
  std::string token_;
  std::optional<api::Now> now_;
  std::optional<api::News> news_;
  std::string problem_;
  std::optional<double> poll_at_ = 0;  ///< s. Empty while a poll is under way.
  std::set<std::string> announced_;
  std::set<std::string> taken_;
  std::string toast_;
  std::string toast_key_;
  double toast_until_ = 0;  ///< s
  RequestQueue changes_;
  Tasks polls_;
};

}  // namespace hairpin::shell
