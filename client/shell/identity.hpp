#pragma once

#include "client/api/gateway.hpp"
#include "client/shell/preferences.hpp"
#include "client/shell/tasks.hpp"

namespace hairpin::shell {

inline constexpr std::string_view default_name = "Guest";

/// Who the player is on their server: the name that they have typed, and the token kept for it.
class Identity {
 public:
  /// `save` writes the preferences.
  Identity(Preferences& preferences, bool bot, bool unattended, std::function<void()> save)
      : preferences_(preferences), bot_(bot), unattended_(unattended), save_(std::move(save)) {}

  api::Gateway gateway() const { return api::Gateway(parse_server_url(preferences_.server)); }

  /// Empty if there is none for this name.
  std::string kept_token() const;

  /// Work for another thread: it checks the kept token, or else makes a new guest. Its continuation
  /// keeps the token, and calls `then`.
  std::function<Tasks::Continuation()> sign_in(
      const std::function<void(const api::Credentials&)>& then);

  /// Becomes this player. Other names' tokens stay, so that no guest is lost.
  void adopt(const api::Credentials& credentials);
  void forget();

  /// As the server last gave it, or else as typed.
  std::string name() const { return key() == signed_in_key_ ? signed_in_name_ : preferences_.name; }

 private:
  std::string key() const;

  Preferences& preferences_;
  bool bot_;
  bool unattended_;
  std::function<void()> save_;
  std::string signed_in_key_;
  std::string signed_in_name_;
};

}  // namespace hairpin::shell
