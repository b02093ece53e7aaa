#include "client/screens/flows/social.hpp"

#include <nlohmann/json.hpp>

#include "client/screens/flows/home.hpp"
#include "client/screens/flows/loading.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// `enter` puts the player in a group on the server.
void enter_group(Context& context, const shell::SocialClient::Change& enter) {
  const Retry retry{[=, &context] { enter_group(context, enter); }, true};
  open_loading(context, retry, [=, &context](Loading& loading) {
    loading.sign_in([=, &context, &loading](const api::Credentials& credentials) {
      loading.run([=, &context, server = context.server.gateway()](
                      shell::Progress& progress) -> Loading::Continuation {
        progress.begin("Joining", 0.5F);
        enter(server, credentials.token);
        return [=, &context] {
          context.screens.close_all_but_root();
          context.race.leave();
          // A new socket is told again of any race that the group has already been called to.
          context.groups = std::make_unique<shell::GroupClient>(server, credentials);
          open_rooms(context);  // This gives way to the group, once that has been read.
          refresh_menus(context);
        };
      });
    });
  });
}

}  // namespace

void sign_in_and_open(Context& context, const std::function<void(Context&)>& open_screen) {
  open_loading(context, {[=, &context] { sign_in_and_open(context, open_screen); }, true},
               [=, &context](Loading& loading) {
                 loading.sign_in([=, &context](const api::Credentials&) {
                   open_screen(context);
                   context.server.refresh();
                 });
               });
}

void connect_to_now(Context& context) {
  sign_in_and_open(context, open_now);
}

void connect_to_friends(Context& context) {
  sign_in_and_open(context, open_friends);
}

void connect_to_leagues(Context& context) {
  sign_in_and_open(context, open_leagues);
}

void enter_group_by_code(Context& context, const std::string& code) {
  enter_group(context, [code](const api::Gateway& server, const std::string& token) {
    server.call("PUT", "/api/v1/group", token, {{"code", code}});
  });
}

void enter_scheduled_race(Context& context, const std::string& id) {
  enter_group(context, [id](const api::Gateway& server, const std::string& token) {
    api::join_scheduled_race(server, token, id);
  });
}

void enter_league_round(Context& context, const std::string& round_id, bool as_spectator) {
  enter_group(context, [=](const api::Gateway& server, const std::string& token) {
    api::join_round(server, token, round_id, as_spectator);
  });
}

void make_party_with(Context& context, const std::string& friend_name) {
  enter_group(context, [friend_name](const api::Gateway& server, const std::string& token) {
    server.call("POST", "/api/v1/parties", token, {});
    api::invite_friend(server, token, friend_name);
  });
}

void offer_notice(Context& context) {
  Screen& top = context.screens.top();
  const shell::ScreenTraits& traits = top.traits();
  if (traits.input == shell::ScreenTraits::Input::menu && !traits.is_transient &&
      !traits.is_playing && !top.menu().edited_field()) {
    if (const std::optional<shell::Notice> notice = context.social.take_notice()) {
      open_notice(context, *notice);
    }
  }
}

}  // namespace hairpin::screens
