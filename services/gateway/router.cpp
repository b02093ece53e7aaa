#include "services/gateway/router.hpp"

#include <nlohmann/json.hpp>

#include "core/base/digest.hpp"
#include "platform/files.hpp"
#include "services/common/metrics.hpp"
#include "services/gateway/report_routes.hpp"

namespace hairpin::gateway {
namespace {

using services::HttpRequest;
using services::HttpResponse;
using services::Reason;
using services::Refusal;

constexpr std::string_view socket_path = "/api/v1/socket";

/// A response up to this size costs no more than the connection that it goes out on.
constexpr std::size_t small_response_bytes = services::max_request_bytes;

/// Only this server's own files run or load, and no script can turn text into markup.
constexpr const char* content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; require-trusted-types-for "
    "'script'";

/// Returns the value of each {name} in `pattern`, if the path matches it.
std::optional<std::map<std::string, std::string>> match_path(std::string_view pattern,
                                                             const std::vector<std::string>& path) {
  std::map<std::string, std::string> named;
  for (const std::string& segment : path) {
    pattern.remove_prefix(std::min<std::size_t>(1, pattern.size()));
    const std::string_view part = pattern.substr(0, pattern.find('/'));
    pattern.remove_prefix(part.size());
    if (part.starts_with('{')) {
      named.emplace(part.substr(1, part.size() - 2), segment);
    } else if (part != segment) {
      return std::nullopt;
    }
  }
  return pattern.size() <= 1 ? std::optional(named) : std::nullopt;
}

Workload workload_of(const Route& route) {
  if (route.takes_file) {
    return Workload::upload;
  }
  const bool reads_file = route.method == "GET" && route.cost >= file_cost;
  return route.workload.value_or(reads_file ? Workload::heavy_read : Workload::ordinary);
}

/// Whether the request or its answer holds a secret. Only public reads do not: every other route
/// either takes a token or returns one.
bool involves_secret(const HttpRequest& request, const Route& route) {
  const bool needs_token =
      route.access != Access::anyone && route.access != Access::anyone_or_player;
  return request.has_authorization || needs_token || route.method != "GET";
}

bool takes_operator_token(Access access) {
  return access == Access::server_operator || access == Access::moderator ||
         access == Access::player_or_operator;
}

/// Throws Refusal if the route needs a higher role than the caller has.
void require_role(const HttpRequest& request, const Route& route, Role role) {
  const bool needs_operator = route.access == Access::server_operator;
  if ((needs_operator && role < Role::server_operator) ||
      (route.access == Access::moderator && role < Role::moderator)) {
    throw Refusal(request.bearer_token.empty() ? Reason::unauthenticated : Reason::forbidden,
                  "This needs the operator's token, or the account of {}.",
                  needs_operator ? "an operator" : "a moderator");
  }
}

}  // namespace

Router::Router(const Backends& backends, Limits& limits, const RouterSettings& settings)
    : backends_(backends),
      limits_(limits),
      operator_token_(settings.operator_token),
      memory_(160 * mebibyte, 80 * mebibyte),
      audit_(backends) {
  routes_ = {{"GET", "/api/v1", Access::anyone, [this](const Call&) { return list_routes(); }},
             {"GET", socket_path, Access::player, [](const Call&) -> HttpResponse {
                throw Refusal(Reason::invalid, "This route is a WebSocket.");
              }}};
  for (const auto& more :
       {site_routes(settings.tls_key), account_routes(), staff_routes(), operator_routes(),
        group_routes(), friend_routes(), now_routes(), schedule_routes(), track_routes(),
        race_routes(), result_routes(), leaderboard_routes(), daily_routes(), medal_routes(),
        league_routes(), stewarding_routes(), report_routes(), webhook_routes()}) {
    routes_.insert(routes_.end(), more.begin(), more.end());
  }
  routes_.insert(routes_.end(), settings.more_routes.begin(), settings.more_routes.end());
  queues_.emplace(Workload::ordinary,
                  FairQueueSettings{.what = "requests",
                                    .workers = settings.workers,
                                    .workers_per_address = (settings.workers + 1) / 2,
                                    .waiting = 16'384,
                                    .waiting_per_address = 256});
  queues_.emplace(Workload::heavy_read, FairQueueSettings{.what = "large reads"});
  queues_.emplace(Workload::track_download, FairQueueSettings{.what = "downloads of tracks"});
  queues_.emplace(Workload::password, FairQueueSettings{.what = "checks of passwords"});
  queues_.emplace(
      Workload::announcement,
      FairQueueSettings{.what = "announcements", .workers = 4, .waiting_per_address = 8});
  queues_.emplace(Workload::upload, FairQueueSettings{.what = "uploads",
                                                      .waiting = 16,
                                                      .waiting_per_address = 2,
                                                      .longest_wait = std::chrono::minutes(5)});
}

void Router::respond(HttpRequest request, const services::SendResponse& send) {
  const auto finish = [send, began = std::chrono::steady_clock::now()](HttpResponse response) {
    services::request_figures().note(began, response.status >= 500);
    response.headers.insert({{"Content-Security-Policy", content_security_policy},
                             {"Referrer-Policy", "same-origin"},
                             {"Cache-Control", "no-store"}});
    send(std::move(response));
  };
  try {
    dispatch(std::move(request), finish);
  } catch (const std::exception& error) {
    finish(services::error_response(error));
  }
}

void Router::stop() {
  for (auto& [workload, queue] : queues_) {
    queue.stop();
  }
}

void Router::dispatch(HttpRequest request, const services::SendResponse& send) {
  const Route* route = find_route(request);
  if (route == nullptr) {
    return send(refuse_unrouted(request));
  }
  check_arrival(request, *route);
  const std::string address = limits_.address_of(request);
  queues_.at(workload_of(*route))
      .submit(address,
              {[this, route, send, request = std::move(request)] { send(run(*route, request)); },
               [send](const Refusal& refusal) { send(services::error_response(refusal)); }});
}

HttpResponse Router::run(const Route& route, const HttpRequest& request) {
  try {
    Call call{backends_, limits_, request, match_path(route.path, request.path).value(),
              identify(request, route)};
    call.role = route.access == Access::player ? Role::none : role_named(call.caller.role());
    if (call.role == Role::none || route.method == "GET") {
      HttpResponse response = answer(route, call);
      note_any_failed_sign_in(route, call, response.status);
      return response;
    }
    if (!call.player_id().empty()) {
      limits_.count_act(call.player_id());
    }
    v1::AuditEntry act = audit_.begin_act(route, call);
    HttpResponse response = answer(route, call);
    audit_.end_act(std::move(act), response);
    return response;
  } catch (const std::exception& error) {
    return services::error_response(error);
  }
}

void Router::note_any_failed_sign_in(const Route& route, const Call& call, int status) const {
  const std::map<int, std::string_view> outcomes{
      {401, route.wrong_secret}, {403, "banned"}, {404, "unknown_name"}};
  if (!route.wrong_secret.empty() && outcomes.contains(status)) {
    audit_.note_failed_sign_in(route, call, outcomes.at(status));
  }
}

HttpResponse Router::answer(const Route& route, const Call& call) {
  try {
    require_role(call.request, route, call.role);
    HttpResponse response = route.handler(call);
    if (response.body.size() > small_response_bytes) {
      response.shared_body = std::make_shared<const std::string>(std::exchange(response.body, {}));
    }
    if (response.shared_body) {
      response.shared_body = memory_.hold(limits_.address_of(call.request), response.shared_body);
    }
    return response;
  } catch (const std::exception& error) {
    return services::error_response(error);
  }
}

const Route* Router::find_route(const HttpRequest& request) const {
  const auto route = std::ranges::find_if(routes_, [&](const Route& each) {
    return each.method == request.method && match_path(each.path, request.path);
  });
  return route == routes_.end() ? nullptr : &*route;
}

HttpResponse Router::refuse_unrouted(const HttpRequest& request) const {
  limits_.count_request(request, 1);
  std::string allowed;
  for (const Route& route : routes_) {
    if (match_path(route.path, request.path)) {
      allowed += fmt::format("{}{}", allowed.empty() ? "" : ", ", route.method);
    }
  }
  if (allowed.empty()) {
    throw Refusal(Reason::not_found, "There is no such route. /api/v1 lists them.");
  }
  HttpResponse response =
      services::error_response(Refusal(Reason::not_allowed, "This route takes {}.", allowed));
  response.headers["Allow"] = allowed;
  return response;
}

std::shared_ptr<void> Router::admit_file(const HttpRequest& request) const {
  constexpr std::size_t most_uploads = 4;
  const Route* route = find_route(request);
  if (route == nullptr || !route->takes_file) {
    return nullptr;
  }
  check_arrival(request, *route);
  const std::string player = check_access(request, *route).player().id();
  const std::string address = limits_.address_of(request);
  const std::lock_guard lock(uploads_mutex_);
  const bool address_has_one =
      !address.empty() &&
      std::ranges::any_of(uploaders_, [&](const auto& each) { return each.second == address; });
  if (uploaders_.size() == most_uploads || address_has_one ||
      !uploaders_.emplace(player, address).second) {
    throw services::TooMany("uploads at once", 30);
  }
  return {&uploaders_, [this, player](void*) {
            const std::lock_guard leaving(uploads_mutex_);
            uploaders_.erase(player);
          }};
}

v1::Session Router::admit_socket(const HttpRequest& request) const {
  const Route* route = find_route(request);
  if (route == nullptr || route->path != socket_path) {
    throw Refusal(Reason::not_found, "The WebSocket is at {}.", socket_path);
  }
  check_arrival(request, *route);
  const v1::AuthenticateResponse caller = check_access(request, *route);
  v1::Session session;
  *session.mutable_player() = caller.player();
  session.set_sign_in_id(caller.sign_in_id());
  return session;
}

/// The checks that need no other service, and so come before any queue.
void Router::check_arrival(const HttpRequest& request, const Route& route) const {
  limits_.count_request(request, route.cost);
  if (involves_secret(request, route)) {
    services::require_tls(request, limits_.proxies());
  }
}

v1::AuthenticateResponse Router::check_access(const HttpRequest& request,
                                              const Route& route) const {
  v1::AuthenticateResponse caller = identify(request, route);
  require_role(request, route, role_named(caller.role()));
  return caller;
}

/// Throws Refusal for a bad token if the route needs a player. Otherwise the caller is then nobody.
v1::AuthenticateResponse Router::identify(const HttpRequest& request, const Route& route) const {
  const Access access = route.access;
  const std::string& token = request.bearer_token;
  v1::AuthenticateResponse caller;
  if (access == Access::anyone) {
    return caller;
  }
  if (access != Access::player && !token.empty() && same_secret(token, operator_token_)) {
    caller.set_role("operator");
    return caller;
  }
  try {
    caller = authenticate(request, route);
  } catch (const Refusal& refusal) {
    const bool is_unknown = refusal.reason() == Reason::unauthenticated;
    if (is_unknown && !token.empty() && takes_operator_token(access)) {
      audit_.note_failed_sign_in(route, {backends_, limits_, request, {}, {}}, "wrong_token");
    }
    if (access == Access::player || access == Access::player_or_operator ||
        (!is_unknown && refusal.reason() != Reason::forbidden)) {
      throw;
    }
  }
  return caller;
}

v1::AuthenticateResponse Router::authenticate(const HttpRequest& request,
                                              const Route& route) const {
  const std::string& token = request.bearer_token;
  if (!is_hex(token, 64)) {
    throw Refusal(Reason::unauthenticated,
                  "Sign in, and send the token as \"Authorization: Bearer TOKEN\".");
  }
  v1::AuthenticateRequest ask;
  ask.set_token(token);
  ask.set_even_if_banned(route.open_to_banned);
  ask.set_address(limits_.address_of(request));
  v1::AuthenticateResponse caller = backends_.lobby.call(&v1::Lobby::Stub::Authenticate, ask);
  limits_.count_by_account(caller.player().id(), route.cost);
  return caller;
}

HttpResponse Router::list_routes() const {
  constexpr std::array access_names{"anyone",   "anyone_or_player",   "player",
                                    "operator", "player_or_operator", "moderator"};
  Json routes = Json::array();
  for (const Route& route : routes_) {
    routes.push_back({{"method", route.method},
                      {"path", route.path},
                      {"access", access_names.at(static_cast<std::size_t>(route.access))}});
  }
  return services::json_response({{"routes", routes}});
}

}  // namespace hairpin::gateway
