#pragma once

#include "client/shell/server_choice.hpp"
#include "client/shell/settings.hpp"

namespace hairpin::shell {

/// Who the player is on their server: the name that they have typed, and the token kept for it.
class Identity {
 public:
  using SignedIn = std::function<void(const api::Credentials&)>;

  Identity(const LaunchOptions& options, Settings& settings, const ServerChoice& server)
      : settings_(settings),
        preferences_(settings.preferences()),
        server_(server),
        bot_(options.autopilot),
        unattended_(options.unattended()) {}

  /// Empty if no token is kept for this name.
  std::string kept_token() const;

  /// Requests that change the account. They go on whatever screen is open, so their continuations
  /// must not refer to one.
  RequestQueue& changes() { return changes_; }

  /// Returns work for `changes` which checks the kept token, or else makes a new guest.
  RequestQueue::Work sign_in();
  /// The same for a caller who waits: `tasks` does the work or throws, and `then` follows. A guest
  /// who has been asked for is kept even if `tasks` is abandoned.
  void sign_in(Tasks& tasks, const SignedIn& then);

  /// Keeps the token for `server`, and becomes this player if that is still the server in use.
  /// Other names' tokens stay, so that no guest is lost.
  void adopt(const api::Gateway& server, const api::Credentials& credentials);
  /// Drops the token, under whichever name it is kept.
  void forget(const std::string& token);

  /// The name as the server last gave it, or else as it was typed.
  std::string name() const { return key() == signed_in_key_ ? signed_in_name_ : preferences_.name; }

 private:
  std::string key() const;
  /// Returns a call for another thread, which makes a guest of the name that is typed now.
  std::function<api::Credentials()> guest_maker(const api::Gateway& server) const;
  void await_new_guest(const api::Gateway& server, Tasks& tasks, const SignedIn& then);

  Settings& settings_;
  Preferences& preferences_;
  const ServerChoice& server_;
  bool bot_;
  bool unattended_;
  std::string signed_in_key_;
  std::string signed_in_name_;
  RequestQueue changes_;
};

}  // namespace hairpin::shell
