#include "services/gateway/router.hpp"

#include <nlohmann/json.hpp>

#include "core/base/digest.hpp"
#include "services/common/metrics.hpp"

namespace hairpin::gateway {
namespace {

using services::HttpRequest;
using services::HttpResponse;
using services::Reason;
using services::Refusal;

constexpr std::string_view socket_path = "/api/v1/socket";

/// Only this server's own files run or load, and no script can turn text into markup.
constexpr const char* content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; require-trusted-types-for "
    "'script'";

/// What stands at each {name} of `pattern`, if the path fits it.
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

}  // namespace

Router::Router(const Backends& backends, Limits& limits, std::string operator_token)
    : backends_(backends), limits_(limits), operator_token_(std::move(operator_token)) {
  routes_ = {{"GET", "/api/v1", Access::anyone, [this](const Call&) { return list_routes(); }},
             {"GET", socket_path, Access::player, [](const Call&) -> HttpResponse {
                throw Refusal(Reason::invalid, "This route is a WebSocket.");
              }}};
  for (const auto& more : {site_routes(), account_routes(), group_routes(), track_routes(),
                           race_routes(), result_routes(), board_routes()}) {
    routes_.insert(routes_.end(), more.begin(), more.end());
  }
}

HttpResponse Router::respond(const HttpRequest& request) const {
  const auto began = std::chrono::steady_clock::now();
  HttpResponse response;
  try {
    response = dispatch(request);
  } catch (const std::exception& error) {
    response = services::error_response(error);
  }
  services::request_figures().note(began, response.status >= 500);
  response.headers.insert({{"Content-Security-Policy", content_security_policy},
                           {"Referrer-Policy", "same-origin"},
                           {"Cache-Control", "no-store"}});
  return response;
}

HttpResponse Router::dispatch(const HttpRequest& request) const {
  std::string allowed;
  for (const Route& route : routes_) {
    if (const auto named = match_path(route.path, request.path)) {
      if (route.method == request.method) {
        return route.handler(
            {backends_, limits_, request, *named, check_access(request, route.access, route.cost)});
      }
      allowed += fmt::format("{}{}", allowed.empty() ? "" : ", ", route.method);
    }
  }
  limits_.count_request(request, 1);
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
  const auto route = std::ranges::find_if(routes_, [&](const Route& each) {
    return each.takes_file && each.method == request.method && match_path(each.path, request.path);
  });
  if (route == routes_.end()) {
    return nullptr;
  }
  const std::string player = check_access(request, route->access, route->cost).player().id();
  const std::lock_guard lock(uploads_mutex_);
  if (uploaders_.size() == most_uploads || !uploaders_.insert(player).second) {
    throw services::TooMany("uploads at once", 30);
  }
  return {&uploaders_, [this, player](void*) {
            const std::lock_guard leaving(uploads_mutex_);
            uploaders_.erase(player);
          }};
}

v1::Session Router::admit_socket(const HttpRequest& request) const {
  if (!match_path(socket_path, request.path)) {
    throw Refusal(Reason::not_found, "The WebSocket is at {}.", socket_path);
  }
  const v1::AuthenticateResponse caller = check_access(request, Access::player, 1);
  v1::Session session;
  *session.mutable_player() = caller.player();
  session.set_sign_in_id(caller.sign_in_id());
  return session;
}

v1::AuthenticateResponse Router::check_access(const HttpRequest& request, Access access,
                                              int cost) const {
  limits_.count_request(request, cost);
  const std::string& token = request.bearer_token;
  if (access == Access::anyone || (access == Access::anyone_or_player && token.empty())) {
    return {};
  }
  if (access == Access::server_operator) {
    if (token.empty() || !same_secret(token, operator_token_)) {
      throw Refusal(token.empty() ? Reason::unauthenticated : Reason::forbidden,
                    "This needs the operator's token.");
    }
    return {};
  }
  if (!is_hex(token, 64)) {
    throw Refusal(Reason::unauthenticated,
                  "Sign in, and send the token as \"Authorization: Bearer TOKEN\".");
  }
  v1::AuthenticateRequest ask;
  ask.set_token(token);
  v1::AuthenticateResponse caller = backends_.lobby.call(&v1::Lobby::Stub::Authenticate, ask);
  limits_.count_by_account(caller.player().id(), cost);
  return caller;
}

HttpResponse Router::list_routes() const {
  constexpr std::array access_names{"anyone", "anyone_or_player", "player", "operator"};
  Json routes = Json::array();
  for (const Route& route : routes_) {
    routes.push_back({{"method", route.method},
                      {"path", route.path},
                      {"access", access_names.at(static_cast<std::size_t>(route.access))}});
  }
  return services::json_response({{"routes", routes}});
}

}  // namespace hairpin::gateway
