#include "services/common/rpc.hpp"

#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/grpcpp.h>
#include <grpcpp/health_check_service_interface.h>
#include <spdlog/spdlog.h>

#include "core/base/address.hpp"
#include "core/base/digest.hpp"
#include "services/common/metrics.hpp"

namespace hairpin::services {
namespace {

constexpr const char* secret_key = "hairpin-secret";
constexpr int largest_message = 320 << 20;  // A replay and its track.

constexpr std::array<std::pair<Reason, grpc::StatusCode>, 7> status_codes{{
    {Reason::invalid, grpc::INVALID_ARGUMENT},
    {Reason::unauthenticated, grpc::UNAUTHENTICATED},
    {Reason::forbidden, grpc::FAILED_PRECONDITION},
    {Reason::not_found, grpc::NOT_FOUND},
    {Reason::conflict, grpc::ABORTED},
    {Reason::full, grpc::RESOURCE_EXHAUSTED},
    {Reason::unavailable, grpc::UNAVAILABLE},
}};

thread_local const grpc::ServerContext* present_call = nullptr;

grpc::Status status_of(const std::function<void()>& body) {
  try {
    body();
    return grpc::Status::OK;
  } catch (const Refusal& refusal) {
    const auto* found =
        std::ranges::find(status_codes, refusal.reason(), [](auto pair) { return pair.first; });
    return {found == status_codes.end() ? grpc::INVALID_ARGUMENT : found->second, refusal.what()};
  } catch (const std::exception& error) {
    spdlog::error("A call failed: {}", error.what());
    return {grpc::INTERNAL, error.what()};
  }
}

}  // namespace

RpcServer::RpcServer(const std::string& address, const std::vector<grpc::Service*>& services) {
  grpc::EnableDefaultHealthCheckService(true);
  grpc::reflection::InitProtoReflectionServerBuilderPlugin();
  grpc::ServerBuilder builder;
  builder.SetMaxReceiveMessageSize(largest_message);
  // Callers look for new replicas only when they connect again.
  builder.AddChannelArgument(GRPC_ARG_MAX_CONNECTION_AGE_MS, 120'000);
  // Otherwise two servers would share a port without a word.
  builder.AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0);
  builder.AddListeningPort(parse_address(address).text(), grpc::InsecureServerCredentials());
  for (grpc::Service* service : services) {
    builder.RegisterService(service);
  }
  gpr_set_log_function([](gpr_log_func_args* entry) { spdlog::debug("gRPC: {}", entry->message); });
  server_ = builder.BuildAndStart();
  if (!server_) {
    throw Error("Cannot listen on {}. Stop what is using it, or pass --listen.", address);
  }
  set_serving(false);
}

void RpcServer::set_serving(bool serving) {
  server_->GetHealthCheckService()->SetServingStatus(serving);
}

RpcServer::~RpcServer() {
  server_->Shutdown(std::chrono::system_clock::now() + std::chrono::seconds(2));
}

grpc::Status RpcGuard::operator()(const grpc::ServerContext* context,
                                  const std::function<void()>& body) const {
  const auto given = context->client_metadata().find(secret_key);
  if (given == context->client_metadata().end() ||
      !same_secret({given->second.data(), given->second.size()}, secret_)) {
    return {grpc::PERMISSION_DENIED, "the cluster secret does not match"};
  }
  const auto began = std::chrono::steady_clock::now();
  present_call = context;
  grpc::Status status = status_of(body);
  present_call = nullptr;
  request_figures().note(
      began, status.error_code() == grpc::INTERNAL || status.error_code() == grpc::UNAVAILABLE);
  return status;
}

bool RpcGuard::caller_has_gone() {
  return present_call != nullptr && present_call->IsCancelled();
}

RpcChannel::RpcChannel(std::string name, const std::string& address, std::string secret)
    : name_(std::move(name)), secret_(std::move(secret)) {
  grpc::ChannelArguments arguments;
  arguments.SetMaxReceiveMessageSize(largest_message);
  arguments.SetLoadBalancingPolicyName("round_robin");  // Over all the addresses of its name.
  arguments.SetInt(GRPC_ARG_DNS_MIN_TIME_BETWEEN_RESOLUTIONS_MS, 1000);
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  arguments.SetInt(GRPC_ARG_INITIAL_RECONNECT_BACKOFF_MS, 100);
  arguments.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, 1000);
  channel_ = grpc::CreateCustomChannel(parse_address(address).text(),
                                       grpc::InsecureChannelCredentials(), arguments);
}

void RpcChannel::check_connected() const {
  if (!channel_->WaitForConnected(std::chrono::system_clock::now() +
                                  std::chrono::milliseconds(300))) {
    throw Refusal(Reason::unavailable, "{} cannot be reached.", name_);
  }
}

void RpcChannel::prepare(grpc::ClientContext& context, std::chrono::milliseconds deadline) const {
  context.set_deadline(std::chrono::system_clock::now() + deadline);
  context.AddMetadata(secret_key, secret_);
  // A service that is restarting is waited for, up to the deadline.
  context.set_wait_for_ready(true);
}

void RpcChannel::raise_unless_ok(const grpc::Status& status) const {
  if (status.ok()) {
    return;
  }
  if (status.error_code() == grpc::UNAVAILABLE || status.error_code() == grpc::DEADLINE_EXCEEDED) {
    throw Refusal(Reason::unavailable, "{} is not available. Try again in a moment.", name_);
  }
  for (const auto& [reason, code] : status_codes) {
    if (code == status.error_code()) {
      throw Refusal(reason, "{}", status.error_message());
    }
  }
  throw Error("{} failed: {}", name_, status.error_message());
}

}  // namespace hairpin::services
