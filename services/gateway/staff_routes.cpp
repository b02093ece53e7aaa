// What staff do to players: finding, renaming and banning them, their roles, and password resets.

#include "services/gateway/call.hpp"
#include "services/gateway/lobby_json.hpp"
#include "services/gateway/staff_json.hpp"

namespace hairpin::gateway {
namespace {

using Staff = v1::Staff::Stub;

/// The operator's token outranks every account, so that it can always take a server back.
bool outranks(const Call& call, const v1::AccountRecord& account) {
  return call.player_id().empty() || call.role > role_named(account.role());
}

v1::AccountRecord account_in_path(const Call& call) {
  v1::InspectAccountRequest ask;
  ask.set_name(call.path.at("name"));
  return call.backends.staff.call(&Staff::InspectAccount, ask).account();
}

void require_rank(const Call& call, const v1::AccountRecord& account) {
  if (!outranks(call, account)) {
    const bool is_operator = role_named(account.role()) == Role::server_operator;
    throw services::Refusal(services::Reason::forbidden, "{} is {}, so this needs {}.",
                            account.player().name(), is_operator ? "an operator" : "a moderator",
                            is_operator ? "the operator's token" : "an operator");
  }
}

/// The player in the path. Throws Refusal unless the caller outranks them.
v1::Player subordinate(const Call& call) {
  const v1::AccountRecord account = account_in_path(call);
  require_rank(call, account);
  return account.player();
}

Json account_for_staff(const Call& call, v1::AccountRecord account) {
  if (!outranks(call, account)) {
    account.clear_address();
    account.clear_address_at_ms();
  }
  return api_json(account);
}

services::HttpResponse show_own_role(const Call& call) {
  return services::json_response(
      {{"name", call.caller.player().name()}, {"role", call.caller.role()}});
}

services::HttpResponse search_players(const Call& call) {
  v1::SearchAccountsRequest ask;
  ask.set_text(call.request.parameter("search"));
  ask.set_only_staff(call.request.parameter("staff") == "true");
  ask.set_limit(call.checked_limit());
  const auto found = call.backends.staff.call(&Staff::SearchAccounts, ask);
  Json players = Json::array();
  for (const v1::AccountRecord& account : found.accounts()) {
    players.push_back(account_for_staff(call, account));
  }
  return services::json_response({{"players", players}});
}

services::HttpResponse inspect_player(const Call& call) {
  return services::json_response(account_for_staff(call, account_in_path(call)));
}

services::HttpResponse rename_other(const Call& call) {
  v1::RenameRequest ask;
  call.read_body([&](const JsonView& body) {
    allow_only(body, {"name"});
    ask.set_name(body["name"].text());
  });
  ask.set_player_id(subordinate(call).id());
  return services::json_response(
      api_json(call.backends.lobby.call(&v1::Lobby::Stub::Rename, ask).player()));
}

services::HttpResponse set_role(const Call& call) {
  v1::SetRoleRequest ask;
  if (call.request.method == "PUT") {
    call.read_body([&](const JsonView& body) {
      allow_only(body, {"role"});
      ask.set_role(body["role"].text());
      if (role_named(ask.role()) == Role::none) {
        body["role"].fail("must be moderator or operator");
      }
    });
  }
  // An operator may step down, but may not demote another, whose password they could then reset.
  const v1::AccountRecord account = account_in_path(call);
  if (account.player().id() != call.player_id()) {
    require_rank(call, account);
  }
  ask.set_player_id(account.player().id());
  call.backends.staff.call(&Staff::SetRole, ask);
  return services::json_response({{"name", account.player().name()}, {"role", ask.role()}});
}

services::HttpResponse issue_reset(const Call& call) {
  v1::IssueResetRequest ask;
  ask.set_player_id(subordinate(call).id());
  ask.set_issuer_id(call.player_id());
  const auto reset = call.backends.staff.call(&Staff::IssueReset, ask);
  return services::json_response(
      {{"code", reset.code()}, {"expires_at", timestamp(reset.expires_at_ms())}}, 201);
}

v1::Ban read_ban(const Call& call) {
  constexpr double most_minutes = 10 * 366 * 24 * 60;
  v1::Ban ban;
  call.read_body([&](const JsonView& body) {
    ban.set_reason(optional_line(body, "reason"));
    if (body.has("minutes")) {
      const double minutes = body["minutes"].number(0.01, most_minutes);
      ban.set_until_ms(services::unix_milliseconds() + static_cast<std::int64_t>(60'000 * minutes));
    }
  });
  return ban;
}

services::HttpResponse set_ban(const Call& call) {
  const v1::Ban ban = read_ban(call);
  v1::SetBanRequest ask;
  ask.set_name(subordinate(call).name());
  ask.set_banned(call.request.method == "PUT");
  ask.set_reason(ban.reason());
  ask.set_until_ms(ban.until_ms());
  return services::json_response(api_json(
      call.backends.lobby.call(&v1::Lobby::Stub::SetBan, ask, expulsion_deadline).player()));
}

services::HttpResponse set_address_ban(const Call& call) {
  call.read_body([](const JsonView& body) { allow_only(body, {"reason", "minutes"}); });
  v1::SetAddressBanRequest ask;
  *ask.mutable_ban() = read_ban(call);
  ask.mutable_ban()->set_subject(call.path.at("address"));
  ask.set_lift(call.request.method == "DELETE");
  return services::json_response(
      api_json(call.backends.staff.call(&Staff::SetAddressBan, ask, expulsion_deadline).ban()));
}

services::HttpResponse list_bans(const Call& call) {
  const auto bans = call.backends.staff.call(&Staff::ListBans, v1::ListBansRequest());
  return services::json_response(
      {{"accounts", json_array(bans.accounts())}, {"addresses", json_array(bans.addresses())}});
}

}  // namespace

std::vector<Route> staff_routes() {
  return {{"GET", "/api/v1/operator/me", Access::moderator, show_own_role},
          {"GET", "/api/v1/operator/players", Access::moderator, search_players},
          {"GET", "/api/v1/operator/players/{name}", Access::moderator, inspect_player},
          {"PATCH", "/api/v1/operator/players/{name}", Access::moderator, rename_other},
          {"PUT", "/api/v1/operator/players/{name}/role", Access::server_operator, set_role},
          {"DELETE", "/api/v1/operator/players/{name}/role", Access::server_operator, set_role},
          {"POST", "/api/v1/operator/players/{name}/reset", Access::server_operator, issue_reset},
          {"GET", "/api/v1/bans", Access::moderator, list_bans},
          {"PUT", "/api/v1/bans/{name}", Access::moderator, set_ban},
          {"DELETE", "/api/v1/bans/{name}", Access::moderator, set_ban},
          {"PUT", "/api/v1/address-bans/{address}", Access::moderator, set_address_ban},
          {"DELETE", "/api/v1/address-bans/{address}", Access::moderator, set_address_ban}};
}

}  // namespace hairpin::gateway
