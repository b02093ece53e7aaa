#include "client/shell/identity.hpp"

#include "core/base/text.hpp"
#include "core/competition/player_name.hpp"
#include "transport/cancellation.hpp"

namespace hairpin::shell {
namespace {

/// Empty if the server does not know the token. Throws Error if it is not a server for this game.
std::optional<api::Credentials> credentials_of(const api::Gateway& server,
                                               const std::string& token) {
  server.check_compatible();
  const auto account = server.account(token);
  return account ? std::optional(api::Credentials{account->name, token}) : std::nullopt;
}

}  // namespace

std::string Identity::key() const {
  return Preferences::identity(server_.gateway().address().url(),
                               std::string(trimmed(preferences_.name)), bot_);
}

std::string Identity::kept_token() const {
  const auto found = preferences_.tokens.find(key());
  return found == preferences_.tokens.end() ? "" : found->second;
}

std::function<api::Credentials()> Identity::guest_maker(const api::Gateway& server) const {
  const bool any_name_will_do = bot_ || unattended_ || preferences_.name == default_name;
  return [=, name = preferences_.name, bot = bot_] {
    try {
      return server.sign_in_guest(competition::checked_name(name), bot, any_name_will_do);
    } catch (const api::Refused& refused) {
      throw refused.status() == 409
          ? Error("{} Type another or, if it is yours, sign in under Profile.", refused.what())
          : Error("{}", refused.what());
    }
  };
}

RequestQueue::Work Identity::sign_in() {
  const api::Gateway server = server_.gateway();
  return [this, server, token = kept_token(),
          make_guest = guest_maker(server)]() -> Tasks::Continuation {
    const auto known = credentials_of(server, token);
    return
        [this, server, credentials = known ? *known : make_guest()] { adopt(server, credentials); };
  };
}

void Identity::sign_in(Tasks& tasks, const SignedIn& then) {
  tasks.start([=, this, &tasks, server = server_.gateway(),
               token = kept_token()](const auto&) -> Tasks::Continuation {
    return [=, this, &tasks, known = credentials_of(server, token)] {
      if (known) {
        adopt(server, *known);
        then(*known);
      } else {
        await_new_guest(server, tasks, then);
      }
    };
  });
}

void Identity::await_new_guest(const api::Gateway& server, Tasks& tasks, const SignedIn& then) {
  const auto outcome = std::make_shared<std::promise<api::Credentials>>();
  tasks.start([then, guest = outcome->get_future().share()](const auto&) -> Tasks::Continuation {
    while (guest.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
      transport::throw_if_cancelled();
    }
    return [then, credentials = guest.get()] { then(credentials); };
  });
  changes_.ask([=, this, make_guest = guest_maker(server)]() -> Tasks::Continuation {
    try {
      return [=, this, credentials = make_guest()] {
        adopt(server, credentials);
        outcome->set_value(credentials);
      };
    } catch (const std::exception&) {
      outcome->set_exception(std::current_exception());
      throw;
    }
  });
}

void Identity::adopt(const api::Gateway& server, const api::Credentials& credentials) {
  const std::string url = server.address().url();
  if (url == server_.gateway().address().url()) {
    // An autopilot, whose name is numbered when its owner has it, must not rename its owner.
    if (!bot_ && !unattended_) {
      preferences_.name = credentials.name;
    }
    signed_in_key_ = key();
    signed_in_name_ = credentials.name;
    preferences_.tokens[key()] = credentials.token;
  } else {
    preferences_.tokens[Preferences::identity(url, credentials.name, bot_)] = credentials.token;
  }
  settings_.save();  // At once, so that a game that is killed can get back into its race.
}

void Identity::forget(const std::string& token) {
  std::erase_if(preferences_.tokens, [&](const auto& kept) { return kept.second == token; });
  settings_.save();
}

}  // namespace hairpin::shell
