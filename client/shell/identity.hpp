#pragma once

#include "client/shell/server_choice.hpp"
#include "client/shell/settings.hpp"

namespace hairpin::shell {

/// Who the player is on their server: the name that they have typed, and the token kept for it.
class Identity {
 public:
  Identity(const LaunchOptions& options, Settings& settings, const ServerChoice& server)
      : settings_(settings),
        preferences_(settings.preferences()),
        server_(server),
        bot_(options.autopilot),
        unattended_(options.unattended()) {}

  /// Empty if no token is kept for this name.
  std::string kept_token() const;

  /// Returns work for another thread, which checks the kept token or else makes a new guest. The
  /// work's continuation keeps the token, and calls `then`.
  RequestQueue::Work sign_in(const std::function<void(const api::Credentials&)>& then);

  /// Becomes this player. Other names' tokens stay, so that no guest is lost.
  void adopt(const api::Credentials& credentials);
  /// Drops the token of the present name.
  void forget();

  /// The name as the server last gave it, or else as it was typed.
  std::string name() const { return key() == signed_in_key_ ? signed_in_name_ : preferences_.name; }

 private:
  std::string key() const;

  Settings& settings_;
  Preferences& preferences_;
  const ServerChoice& server_;
  bool bot_;
  bool unattended_;
  std::string signed_in_key_;
  std::string signed_in_name_;
};

}  // namespace hairpin::shell
