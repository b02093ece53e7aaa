#pragma once

#include <set>

#include "services/gateway/call.hpp"

namespace hairpin::gateway {

/// Takes each request to the public port past the limits and its route's check of who is asking.
class Router {
 public:
  /// With no `operator_token`, nobody is an operator.
  Router(const Backends& backends, Limits& limits, std::string operator_token);
  Router(const Router&) = delete;
  Router& operator=(const Router&) = delete;

  services::HttpResponse respond(const services::HttpRequest& request) const;

  /// For a request whose body is past the usual limit, and has yet to be read. Returns its place
  /// among the few that may be in memory at once; or null if its route takes no file. Throws
  /// Refusal.
  std::shared_ptr<void> admit_file(const services::HttpRequest& request) const;

  /// Whose WebSocket this is to be. Throws Refusal.
  v1::Session admit_socket(const services::HttpRequest& request) const;

 private:
  services::HttpResponse dispatch(const services::HttpRequest& request) const;
  v1::AuthenticateResponse check_access(const services::HttpRequest& request, Access access,
                                        int cost) const;
  services::HttpResponse list_routes() const;

  const Backends& backends_;
  Limits& limits_;
  std::string operator_token_;
  std::vector<Route> routes_;
  mutable std::mutex uploads_mutex_;
  mutable std::set<std::string> uploaders_;
};

}  // namespace hairpin::gateway
