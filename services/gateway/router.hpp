#pragma once

#include "services/common/http_server.hpp"
#include "services/gateway/audit.hpp"
#include "services/gateway/call.hpp"
#include "services/gateway/fair_queue.hpp"
#include "services/gateway/response_memory.hpp"

namespace hairpin::gateway {

struct RouterSettings {
  std::string operator_token;            ///< If empty, only accounts have roles.
  int workers = 16;                      ///< For ordinary requests.
  std::function<std::string()> tls_key;  ///< Gives the fingerprint of the server's key.
  std::vector<Route> more_routes = {};   ///< Those that have settings of their own.
};

/// Handles each request to the public port. It applies the rate limits, queues the request by its
/// kind of work, checks the route's access rule, and calls the route. Every act by staff and every
/// failed sign-in goes to the audit log from here.
class Router {
 public:
  Router(const Backends& backends, Limits& limits, const RouterSettings& settings);
  Router(const Router&) = delete;
  Router& operator=(const Router&) = delete;

  /// Does not block. `send` is called once, now or from another thread.
  void respond(services::HttpRequest request, const services::SendResponse& send);

  /// Finishes the requests that are running, and refuses all others from now on.
  void stop();

  /// Decides on a request whose body is past the usual limit, before the body is read. Returns one
  /// of the few places for uploads in memory, or null if the route takes no file. Throws Refusal.
  std::shared_ptr<void> admit_file(const services::HttpRequest& request) const;

  /// Authenticates a request to open a WebSocket. Throws Refusal.
  v1::Session admit_socket(const services::HttpRequest& request) const;

 private:
  void dispatch(services::HttpRequest request, const services::SendResponse& send);
  services::HttpResponse run(const Route& route, const services::HttpRequest& request);
  services::HttpResponse answer(const Route& route, const Call& call);
  void note_any_failed_sign_in(const Route& route, const Call& call, int status) const;
  services::HttpResponse refuse_unrouted(const services::HttpRequest& request) const;
  const Route* find_route(const services::HttpRequest& request) const;
  void check_arrival(const services::HttpRequest& request, const Route& route) const;
  v1::AuthenticateResponse check_access(const services::HttpRequest& request,
                                        const Route& route) const;
  v1::AuthenticateResponse identify(const services::HttpRequest& request, const Route& route) const;
  v1::AuthenticateResponse authenticate(const services::HttpRequest& request,
                                        const Route& route) const;
  services::HttpResponse list_routes() const;

  const Backends& backends_;
  Limits& limits_;
  std::string operator_token_;
  std::vector<Route> routes_;
  mutable std::mutex uploads_mutex_;
  /// The address of each player who is uploading.
  mutable std::map<std::string, std::string> uploaders_;
  ResponseMemory memory_;
  Audit audit_;
  std::map<Workload, FairQueue> queues_;
};

}  // namespace hairpin::gateway
