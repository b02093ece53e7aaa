#pragma once

#include "client/shell/identity.hpp"
#include "client/shell/request_queue.hpp"

namespace hairpin::shell {

/// The player's account and record, and what they can do with them.
class AccountDesk : public RequestQueue {
 public:
  explicit AccountDesk(Identity& identity) : identity_(identity) { load(); }

  /// Empty while loading, and if the player is not signed in.
  const std::optional<api::Account>& account() const { return account_; }
  const api::Record& record() const { return record_; }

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
  std::optional<api::Account> account_;
  api::Record record_;
};

}  // namespace hairpin::shell
