// Signing in, and a player's own account.

#include <nlohmann/json.hpp>

#include "services/gateway/api_json.hpp"
#include "services/gateway/call.hpp"
#include "services/gateway/league_routes.hpp"
#include "services/gateway/lobby_json.hpp"
#include "services/gateway/report_routes.hpp"
#include "services/gateway/social_json.hpp"
#include "services/gateway/staff_json.hpp"
#include "services/gateway/stewarding_json.hpp"

namespace hairpin::gateway {
namespace {

using services::HttpResponse;
using services::json_response;
using Lobby = v1::Lobby::Stub;

Route checks_password(Route route) {
  route.workload = Workload::password;
  return route;
}

Route signs_in(std::string_view wrong_secret, Route route) {
  route.wrong_secret = wrong_secret;
  return checks_password(std::move(route));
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
  ask.set_address(call.limits.address_of(call.request));
  call.read_body([&](const JsonView& body) {
    ask.set_name(body["name"].text());
    ask.set_bot(body.has("bot") && body["bot"].boolean());
    ask.set_number_if_taken(body.has("number_if_taken") && body["number_if_taken"].boolean());
  });
  const auto guest = call.backends.lobby.call(&Lobby::SignInGuest, ask);
  return json_response({{"player", api_json(guest.player())}, {"token", guest.token()}}, 201);
}

/// Also counts the request as a guess at the account's password.
v1::SignInRequest read_sign_in(const Call& call) {
  call.limits.count_sign_in(call.request);
  v1::SignInRequest ask;
  ask.set_address(call.limits.address_of(call.request));
  call.read_body([&](const JsonView& body) {
    ask.set_name(body["name"].text());
    ask.set_password(body["password"].text());
    ask.set_even_if_banned(body.has("even_if_banned") && body["even_if_banned"].boolean());
  });
  // Count guesses by account, since one name can be written in many ways. Names are public, so it
  // gives nothing away to say that nobody has this one.
  call.limits.count_guess(call.request, call.backends.find_player(ask.name()).player().id());
  return ask;
}

HttpResponse sign_in(const Call& call) {
  const auto session = call.backends.lobby.call(&Lobby::SignIn, read_sign_in(call));
  return json_response({{"player", api_json(session.player())}, {"token", session.token()}}, 201);
}

HttpResponse recover_account(const Call& call) {
  v1::RecoverAccountRequest ask;
  call.read_body([&](const JsonView& body) { ask.set_code(body["code"].text()); });
  *ask.mutable_sign_in() = read_sign_in(call);
  const auto recovered = call.backends.staff.call(&v1::Staff::Stub::RecoverAccount, ask);
  return json_response({{"player", api_json(recovered.player())},
                        {"token", recovered.token()},
                        {"recovery_code", recovered.recovery_code()}},
                       201);
}

HttpResponse renew_recovery_code(const Call& call) {
  call.limits.count_password(call.caller.sign_in_id());
  v1::RenewRecoveryCodeRequest ask;
  ask.set_player_id(call.player_id());
  call.read_body([&](const JsonView& body) { ask.set_password(body["password"].text()); });
  const auto renewed = call.backends.staff.call(&v1::Staff::Stub::RenewRecoveryCode, ask);
  return json_response({{"recovery_code", renewed.code()}}, 201);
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
  return json_response(
      {{"recovery_code", call.backends.lobby.call(&Lobby::SetPassword, ask).recovery_code()}});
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

/// What staff see of the caller, and the audit log's latest entries by them or about them.
Json own_moderation_record(const Call& call) {
  constexpr int most_entries = 1000;
  v1::InspectAccountRequest inspect;
  inspect.set_name(call.caller.player().name());
  v1::ListAuditRequest ask;
  ask.set_player_id(call.player_id());
  ask.set_limit(most_entries);
  auto log = call.backends.staff.call(&v1::Staff::Stub::ListAudit, ask);
  for (v1::AuditEntry& entry : *log.mutable_entries()) {
    // Other people's names and addresses are not the caller's data.
    if (entry.actor().id() != call.player_id()) {
      entry.clear_actor();
      entry.clear_address();
    }
  }
  return {{"record",
           api_json(call.backends.staff.call(&v1::Staff::Stub::InspectAccount, inspect).account())},
          {"log", json_array(log.entries())}};
}

Json own_protests_and_decisions(const Call& call) {
  v1::ExportStewardingRequest ask;
  ask.set_player_id(call.player_id());
  return api_json(call.backends.stewarding.call(&v1::Stewarding::Stub::ExportStewarding, ask));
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
  all["reports"] = own_reports(call);
  all["leagues"] = exported_leagues(call);
  all["stewarding"] = own_protests_and_decisions(call);
  all["social"] = own_friends_and_sign_ups(call);
  all["moderation"] = own_moderation_record(call);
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

}  // namespace

std::vector<Route> account_routes() {
  return {
      {"POST", "/api/v1/guests", Access::anyone, sign_in_guest},
      signs_in("wrong_password", {"POST", "/api/v1/sign-ins", Access::anyone, sign_in}),
      signs_in("wrong_code", {"POST", "/api/v1/recoveries", Access::anyone, recover_account}),
      checks_password({"POST", "/api/v1/me/recovery-code", Access::player, renew_recovery_code}),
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
      {"DELETE", "/api/v1/me/mutes/{name}", Access::player, set_mute}};
}

}  // namespace hairpin::gateway
