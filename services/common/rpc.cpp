#include "services/common/rpc.hpp"

#include <mutex>
#include <optional>

#include <google/protobuf/empty.pb.h>
#include <google/protobuf/wrappers.pb.h>
#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/grpcpp.h>
#include <grpcpp/health_check_service_interface.h>
#include <grpcpp/impl/codegen/proto_utils.h>
#include <spdlog/spdlog.h>

#include "core/base/address.hpp"
#include "core/base/digest.hpp"
#include "services/common/metrics.hpp"

namespace hairpin::services {
namespace {

constexpr const char* secret_key = "hairpin-secret";
constexpr int largest_message = 320 << 20;  // A replay and its track.

// A caller pings each replica, and drops one that does not answer. gRPC reads an idle channel only
// every 5 s, so a shorter timeout would drop live ones.
constexpr int keepalive_interval_ms = 3000;
constexpr int keepalive_timeout_ms = 7000;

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

std::shared_ptr<grpc::Channel> open_channel(const std::string& target) {
  grpc::ChannelArguments arguments;
  arguments.SetMaxReceiveMessageSize(largest_message);
  arguments.SetLoadBalancingPolicyName("round_robin");  // Over all the addresses of its name.
  arguments.SetInt(GRPC_ARG_DNS_MIN_TIME_BETWEEN_RESOLUTIONS_MS, 1000);
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  arguments.SetInt(GRPC_ARG_INITIAL_RECONNECT_BACKOFF_MS, 100);
  arguments.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, 1000);
  // In spite of its name, this is how long one attempt to connect may take.
  arguments.SetInt(GRPC_ARG_MIN_RECONNECT_BACKOFF_MS, keepalive_timeout_ms);
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS, keepalive_interval_ms);
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIMEOUT_MS, keepalive_timeout_ms);
  arguments.SetInt(GRPC_ARG_KEEPALIVE_PERMIT_WITHOUT_CALLS, 1);
  arguments.SetInt(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  return grpc::CreateCustomChannel(target, grpc::InsecureChannelCredentials(), arguments);
}

/// Asks one replica's health service. Returns nothing if no replica answers.
std::optional<bool> says_it_is_serving(const std::shared_ptr<grpc::Channel>& channel) {
  // gRPC installs no stub for its health service. These two have the encoding of its messages.
  using Request = google::protobuf::Empty;
  using Response = google::protobuf::Int32Value;
  constexpr int serving = 1;
  grpc::ClientContext context;
  context.set_deadline(std::chrono::system_clock::now() + std::chrono::seconds(1));
  grpc::CompletionQueue queue;
  Response response;
  grpc::Status status;
  const auto call = grpc::TemplatedGenericStub<Request, Response>(channel).PrepareUnaryCall(
      &context, "/grpc.health.v1.Health/Check", Request(), &queue);
  call->StartCall();
  call->Finish(&response, &status, &status);
  void* tag = nullptr;
  bool finished = false;
  queue.Next(&tag, &finished);
  return status.ok() ? std::optional(response.value() == serving) : std::nullopt;
}

/// gRPC would otherwise write lines that are not JSON into the service's log.
void take_over_grpc_log() {
  gpr_set_log_function([](gpr_log_func_args* entry) { spdlog::debug("gRPC: {}", entry->message); });
}

}  // namespace

RpcServer::RpcServer(const std::string& address, const std::vector<grpc::Service*>& services) {
  grpc::EnableDefaultHealthCheckService(true);
  grpc::reflection::InitProtoReflectionServerBuilderPlugin();
  grpc::ServerBuilder builder;
  builder.SetMaxReceiveMessageSize(largest_message);
  // Callers look for new replicas only when they connect again.
  builder.AddChannelArgument(GRPC_ARG_MAX_CONNECTION_AGE_MS, 120'000);
  // By default a server hangs up on a caller that pings more often than every five minutes.
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_PERMIT_WITHOUT_CALLS, 1);
  builder.AddChannelArgument(GRPC_ARG_HTTP2_MIN_RECV_PING_INTERVAL_WITHOUT_DATA_MS,
                             keepalive_interval_ms / 3);
  // Otherwise two servers could silently bind the same port.
  builder.AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0);
  builder.AddListeningPort(parse_address(address).text(), grpc::InsecureServerCredentials());
  for (grpc::Service* service : services) {
    builder.RegisterService(service);
  }
  take_over_grpc_log();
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

struct RpcChannel::Current {
  explicit Current(std::string address) : target(std::move(address)) {}

  const std::string target;
  std::mutex mutex;
  std::shared_ptr<grpc::Channel> channel = open_channel(target);
  std::chrono::steady_clock::time_point opened_at = std::chrono::steady_clock::now();
};

RpcChannel::RpcChannel(std::string name, const std::string& address, std::string secret)
    : name_(std::move(name)),
      secret_(std::move(secret)),
      current_(std::make_shared<Current>(parse_address(address).text())) {
  take_over_grpc_log();
}

std::shared_ptr<grpc::Channel> RpcChannel::channel() const {
  // While a name has no address, as a headless Service has none with no ready pod, gRPC looks it up
  // ever more rarely, up to two minutes apart. Only a new channel starts afresh: no setting changes
  // that wait, and resetting the connection backoff leaves it as it is.
  const auto now = std::chrono::steady_clock::now();
  const std::lock_guard lock(current_->mutex);
  if (current_->channel->GetState(false) == GRPC_CHANNEL_TRANSIENT_FAILURE &&
      now > current_->opened_at + std::chrono::seconds(1)) {
    current_->channel = open_channel(current_->target);
    current_->opened_at = now;
  }
  return current_->channel;
}

void RpcChannel::check_connected() const {
  if (!channel()->WaitForConnected(std::chrono::system_clock::now() +
                                   std::chrono::milliseconds(300))) {
    throw Refusal(Reason::unavailable, "{} cannot be reached.", name_);
  }
}

void RpcChannel::check_serving() const {
  check_connected();
  // Each call goes to the next replica, so one that is draining does not speak for the rest.
  constexpr int most_asked = 3;
  std::optional<bool> serving = false;
  for (int asked = 0; asked < most_asked && serving == false; ++asked) {
    serving = says_it_is_serving(channel());
  }
  if (serving != true) {
    throw Refusal(Reason::unavailable, "{} is not ready.", name_);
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
