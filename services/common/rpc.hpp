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
  ~RpcServer();  ///< Lets the calls that it has begun finish.

  /// What gRPC's health service says.
  void set_serving(bool serving);

 private:
  std::unique_ptr<grpc::Server> server_;
};

/// Stands in front of each method: checks the caller's secret, and turns exceptions into statuses.
class RpcGuard {
 public:
  explicit RpcGuard(std::string secret) : secret_(std::move(secret)) {}

  grpc::Status operator()(const grpc::ServerContext* context,
                          const std::function<void()>& body) const;

  /// Inside a call: whether its caller has stopped waiting.
  static bool caller_has_gone();

 private:
  std::string secret_;
};

/// In a service that has an RpcGuard `guard_`: the head of the method NAME, which is given
/// `request`, and returns its response or throws.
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

  /// Throws Refusal unless it also says that it is ready, by gRPC's health service.
  void check_serving() const;

 protected:
  void prepare(grpc::ClientContext& context, std::chrono::milliseconds deadline) const;
  void raise_unless_ok(const grpc::Status& status) const;

  /// For one call. A channel that cannot connect is replaced.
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
