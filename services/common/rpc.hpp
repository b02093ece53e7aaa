#pragma once

// gRPC between services: always with a deadline and the cluster secret, and with Refusals carried
// across as status codes.

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include <grpcpp/client_context.h>
#include <grpcpp/impl/service_type.h>
#include <grpcpp/server.h>
#include <grpcpp/server_context.h>

#include "services/common/refusal.hpp"

namespace hairpin::services {

/// Serves gRPC, with health and reflection, for as long as it lives.
class RpcServer {
 public:
  /// Throws Error if it cannot listen at `address`.
  RpcServer(const std::string& address, grpc::Service& service)
      : RpcServer(address, std::vector{&service}) {}
  RpcServer(const std::string& address, const std::vector<grpc::Service*>& services);
  RpcServer(const RpcServer&) = delete;
  RpcServer& operator=(const RpcServer&) = delete;
  ~RpcServer();  ///< Waits for calls in progress.

  /// Sets the answer of gRPC's health service.
  void set_serving(bool serving);

 private:
  std::unique_ptr<grpc::Server> server_;
};

/// Wraps each method: it checks the caller's secret, and turns exceptions into statuses.
class RpcGuard {
 public:
  explicit RpcGuard(std::string secret) : secret_(std::move(secret)) {}

  grpc::Status operator()(const grpc::ServerContext* context,
                          const std::function<void()>& body) const;

  /// Whether the caller of this thread's present call has stopped waiting.
  static bool caller_has_gone();

 private:
  std::string secret_;
};

/// Declares the method NAME in a service that has an RpcGuard `guard_`. The body that follows is
/// given `request`, and returns the response or throws.
#define HAIRPIN_RPC(NAME)                                                           \
  grpc::Status NAME(grpc::ServerContext* context, const v1::NAME##Request* request, \
                    v1::NAME##Response* response) override {                        \
    return guard_(context, [&] { *response = serve(*request); });                   \
  }                                                                                 \
  v1::NAME##Response serve([[maybe_unused]] const v1::NAME##Request& request)

/// A connection to another service, which reconnects by itself.
class RpcChannel {
 public:
  /// `name` is for messages, such as "The lobby".
  RpcChannel(std::string name, const std::string& address, std::string secret);

  /// Throws Refusal unless the other service can be reached.
  void check_connected() const;

  /// Throws Refusal unless the other service is reachable and its gRPC health service says that it
  /// is ready.
  void check_serving() const;

 protected:
  void prepare(grpc::ClientContext& context, std::chrono::milliseconds deadline) const;
  void raise_unless_ok(const grpc::Status& status) const;

  /// The channel to use for one call. A channel that cannot connect is replaced.
  std::shared_ptr<grpc::Channel> channel() const;

 private:
  struct Current;

  std::string name_;
  std::string secret_;
  std::shared_ptr<Current> current_;
};

template <class Api>
class RpcClient : public RpcChannel {
 public:
  using Stub = typename Api::Stub;
  using RpcChannel::RpcChannel;

  /// `client.call(&Api::Stub::Method, request)`. Throws Refusal or Error.
  template <class Request, class Response>
  Response call(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&, Response*),
                const Request& request,
                std::chrono::milliseconds deadline = std::chrono::seconds(5)) const {
    grpc::ClientContext context;
    prepare(context, deadline);
    Response response;
    Stub stub(channel());
    raise_unless_ok((stub.*method)(&context, request, &response));
    return response;
  }
};

}  // namespace hairpin::services
