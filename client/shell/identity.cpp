#include "client/shell/identity.hpp"

#include "core/base/text.hpp"
#include "core/competition/player_name.hpp"

namespace hairpin::shell {

std::string Identity::key() const {
  return Preferences::identity(server_.gateway().address().url(),
                               std::string(trimmed(preferences_.name)), bot_);
}

std::string Identity::kept_token() const {
  const auto found = preferences_.tokens.find(key());
  return found == preferences_.tokens.end() ? "" : found->second;
}

RequestQueue::Work Identity::sign_in(const std::function<void(const api::Credentials&)>& then) {
  const bool any_name_will_do = bot_ || unattended_ || preferences_.name == default_name;
  return [=, this, server = server_.gateway(), name = preferences_.name, token = kept_token(),
          bot = bot_]() -> Tasks::Continuation {
    server.check_compatible();
    const auto account = server.account(token);
    try {
      return [=, this,
              credentials = account ? api::Credentials{account->name, token}
                                    : server.sign_in_guest(competition::checked_name(name), bot,
                                                           any_name_will_do)] {
        adopt(credentials);
        then(credentials);
      };
    } catch (const api::Refused& refused) {
      throw refused.status() == 409
          ? Error("{} Type another or, if it is yours, sign in under Profile.", refused.what())
          : Error("{}", refused.what());
    }
  };
}

void Identity::adopt(const api::Credentials& credentials) {
  // An autopilot, whose name is numbered when its owner has it, must not rename its owner.
  if (!bot_ && !unattended_) {
    preferences_.name = credentials.name;
  }
  signed_in_key_ = key();
  signed_in_name_ = credentials.name;
  preferences_.tokens[key()] = credentials.token;
  settings_.save();  // At once, so that a game that is killed can get back into its race.
}

void Identity::forget() {
  preferences_.tokens.erase(key());
  settings_.save();
}

}  // namespace hairpin::shell
