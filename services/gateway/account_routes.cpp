// Signing in, a player's own account, and the operator's bans.

#include <nlohmann/json.hpp>

#include "services/gateway/api_json.hpp"
#include "services/gateway/call.hpp"
#include "services/gateway/lobby_json.hpp"
#include "services/gateway/social_json.hpp"

namespace hairpin::gateway {
namespace {

using services::HttpResponse;
using services::json_response;
using Lobby = v1::Lobby::Stub;

/// Longer than the lobby waits for matchmaking, so that the lobby's own answer gets through.
constexpr std::chrono::seconds expulsion_deadline{12};

Route checks_password(Route route) {
  route.workload = Workload::password;
  return route;
}

/// A ban does not take away a player's right to their own data.
Route open_to_banned(Route route) {
  route.open_to_banned = true;
  return route;
}

HttpResponse done() {
  return json_response(Json::object());
}

HttpResponse sign_in_guest(const Call& call) {
  call.limits.count_sign_in(call.request);
  v1::SignInGuestRequest ask;
  call.read_body([&](const JsonView& body) {
    ask.set_name(body["name"].text());
    ask.set_bot(body.has("bot") && body["bot"].boolean());
    ask.set_number_if_taken(body.has("number_if_taken") && body["number_if_taken"].boolean());
  });
  const auto guest = call.backends.lobby.call(&Lobby::SignInGuest, ask);
  return json_response({{"player", api_json(guest.player())}, {"token", guest.token()}}, 201);
}

HttpResponse sign_in(const Call& call) {
  call.limits.count_sign_in(call.request);
  v1::SignInRequest ask;
  call.read_body([&](const JsonView& body) {
    ask.set_name(body["name"].text());
    ask.set_password(body["password"].text());
    ask.set_even_if_banned(body.has("even_if_banned") && body["even_if_banned"].boolean());
  });
  // Count guesses by account, since one name can be written in many ways. Names are public, so it
  // gives nothing away to say that nobody has this one.
  call.limits.count_guess(call.request, call.backends.find_player(ask.name()).player().id());
  const auto session = call.backends.lobby.call(&Lobby::SignIn, ask);
  return json_response({{"player", api_json(session.player())}, {"token", session.token()}}, 201);
}

Json own_account(const Call& call) {
  v1::GetAccountRequest ask;
  ask.set_player_id(call.player_id());
  return api_json(call.caller, call.backends.lobby.call(&Lobby::GetAccount, ask));
}

HttpResponse rename_self(const Call& call) {
  v1::RenameRequest ask;
  ask.set_player_id(call.player_id());
  call.read_body([&](const JsonView& body) {
    allow_only(body, {"name"});
    ask.set_name(body["name"].text());
  });
  return json_response(api_json(call.backends.lobby.call(&Lobby::Rename, ask).player()));
}

HttpResponse set_password(const Call& call) {
  call.limits.count_password(call.caller.sign_in_id());
  v1::SetPasswordRequest ask;
  *ask.mutable_session()->mutable_player() = call.caller.player();
  ask.mutable_session()->set_sign_in_id(call.caller.sign_in_id());
  call.read_body([&](const JsonView& body) {
    ask.set_password(body["password"].text());
    ask.set_present(body.has("present_password") ? body["present_password"].text() : "");
  });
  call.backends.lobby.call(&Lobby::SetPassword, ask);
  return done();
}

HttpResponse delete_account(const Call& call) {
  call.limits.count_password(call.caller.sign_in_id());
  v1::DeleteAccountRequest ask;
  ask.set_player_id(call.player_id());
  call.read_body([&](const JsonView& body) {
    ask.set_password(body.has("password") ? body["password"].text() : "");
  });
  call.backends.lobby.call(&Lobby::DeleteAccount, ask, expulsion_deadline);
  return done();
}

HttpResponse sign_out(const Call& call) {
  v1::SignOutRequest ask;
  ask.set_player_id(call.player_id());
  ask.set_sign_in_id(call.path.at("id") == "current" ? call.caller.sign_in_id()
                                                     : call.path.at("id"));
  call.backends.lobby.call(&Lobby::SignOut, ask);
  return done();
}

Json own_garage(const Call& call) {
  v1::GetGarageRequest ask;
  ask.set_player_id(call.player_id());
  return api_json(call.backends.lobby.call(&Lobby::GetGarage, ask).garage());
}

HttpResponse change_garage(const Call& call) {
  v1::ChangeGarageRequest ask;
  ask.set_player_id(call.player_id());
  ask.set_item(call.path.at("item"));
  ask.set_take_off(call.request.method == "DELETE");
  return json_response(api_json(call.backends.lobby.call(&Lobby::ChangeGarage, ask).garage()));
}

Json own_friends_and_sign_ups(const Call& call) {
  v1::ExportSocialRequest ask;
  ask.set_player_id(call.player_id());
  return api_json(call.backends.social.call(&v1::Social::Stub::ExportSocial, ask));
}

HttpResponse export_account(const Call& call) {
  v1::GetProfileRequest profile;
  profile.set_player_id(call.player_id());
  profile.set_viewer_id(call.player_id());
  Json all{{"account", own_account(call)},
           {"garage", own_garage(call)},
           {"profile",
            api_json(call.backends.leaderboard.call(&v1::Leaderboard::Stub::GetProfile, profile))},
           {"races", Json::array()}};
  all["social"] = own_friends_and_sign_ups(call);
  v1::ListResultsRequest ask;
  ask.set_player_id(call.player_id());
  ask.set_viewer_id(call.player_id());
  ask.set_limit(200);
  do {
    const auto page = call.backends.leaderboard.call(&v1::Leaderboard::Stub::ListResults, ask);
    for (const v1::RaceRecord& race : page.races()) {
      all["races"].push_back(api_json(race));
    }
    ask.set_cursor(page.next());
  } while (!ask.cursor().empty());
  return download(dump_json(all) + "\n", "application/json", "hairpin-account.json");
}

HttpResponse set_mute(const Call& call) {
  v1::SetMuteRequest ask;
  ask.set_player_id(call.player_id());
  ask.set_name(call.path.at("name"));
  ask.set_muted(call.request.method == "PUT");
  call.backends.lobby.call(&Lobby::SetMute, ask);
  return done();
}

HttpResponse set_ban(const Call& call) {
  v1::SetBanRequest ask;
  ask.set_name(call.path.at("name"));
  ask.set_banned(call.request.method == "PUT");
  call.read_body([&](const JsonView& body) { ask.set_reason(optional_line(body, "reason")); });
  return json_response(
      api_json(call.backends.lobby.call(&Lobby::SetBan, ask, expulsion_deadline).player()));
}

}  // namespace

std::vector<Route> account_routes() {
  return {
      {"POST", "/api/v1/guests", Access::anyone, sign_in_guest},
      checks_password({"POST", "/api/v1/sign-ins", Access::anyone, sign_in}),
      {"GET", "/api/v1/me", Access::player,
       [](const Call& call) { return json_response(own_account(call)); }},
      {"PATCH", "/api/v1/me", Access::player, rename_self, file_cost},
      open_to_banned(checks_password({"DELETE", "/api/v1/me", Access::player, delete_account})),
      checks_password({"PUT", "/api/v1/me/password", Access::player, set_password}),
      {"DELETE", "/api/v1/me/sign-ins/{id}", Access::player, sign_out},
      open_to_banned({"GET", "/api/v1/me/export", Access::player, export_account, 3 * file_cost}),
      {"GET", "/api/v1/me/garage", Access::player,
       [](const Call& call) { return json_response(own_garage(call)); }},
      {"PUT", "/api/v1/me/garage/{item}", Access::player, change_garage},
      {"DELETE", "/api/v1/me/garage/{item}", Access::player, change_garage},
      {"PUT", "/api/v1/me/mutes/{name}", Access::player, set_mute},
      {"DELETE", "/api/v1/me/mutes/{name}", Access::player, set_mute},
      {"PUT", "/api/v1/bans/{name}", Access::server_operator, set_ban},
      {"DELETE", "/api/v1/bans/{name}", Access::server_operator, set_ban}};
}

}  // namespace hairpin::gateway
