#pragma once

#include "client/app/desk.hpp"
#include "client/app/identity.hpp"

namespace hairpin::app {

/// The player's account and record, and what they can do with them.
class AccountDesk : public Desk {
 public:
  explicit AccountDesk(Identity& identity) : identity_(identity) { load(); }

  /// Empty while loading, and if the player is not signed in.
  const std::optional<session::Account>& account() const { return account_; }
  const session::Record& record() const { return record_; }

  // Each opens a form.
  void offer_sign_in();
  void offer_password();
  void offer_rename();
  void offer_sign_out();
  void offer_deletion();

  void become_guest();
  void export_data();

 private:
  void load(const std::string& news = {});
  /// Makes a call as the player, and then `then`, which gets the answer and returns what to tell
  /// them.
  void change(const std::string& method, const std::string& target, const Json& body,
              const std::function<std::string(const Json&)>& then);

  Identity& identity_;
  std::optional<session::Account> account_;
  session::Record record_;
};

}  // namespace hairpin::app
