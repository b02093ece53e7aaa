#include "services/race_instance/agones.hpp"

#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/json.hpp"
#include "transport/http_client.hpp"

namespace hairpin::race_instance {
namespace {

std::string call_sidecar(const Address& sidecar, const transport::HttpCall& call) {
  transport::HttpReply reply = transport::http_call(sidecar, call);
  if (reply.status != 200) {
    throw Error("Agones answered {} with status {}.", call.target, reply.status);
  }
  return std::move(reply.body);
}

/// Picks the host that players connect to. `address` may be a private one, so the node's external
/// `addresses` are tried first. IPv6 comes last, since not every player has it.
std::string public_host(const JsonView& status) {
  const std::vector<JsonView> addresses =
      status.has("addresses") && status["addresses"].raw().is_array()
          ? status["addresses"].items(0, SIZE_MAX)
          : std::vector<JsonView>();
  for (const auto& [type, may_be_ipv6] :
       {std::pair{"ExternalDNS", false}, {"ExternalIP", false}, {"ExternalIP", true}}) {
    for (const JsonView& entry : addresses) {
      std::string host = entry.has("address") ? entry["address"].text() : "";
      if (!host.empty() && entry.has("type") && entry["type"].text() == type &&
          (may_be_ipv6 || host.find(':') == std::string::npos)) {
        return host;
      }
    }
  }
  return status["address"].text();
}

}  // namespace

bool can_serve(services::Redis& redis, const services::RpcChannel& leaderboard) {
  try {
    leaderboard.check_connected();
    redis.check_writable();
    return true;
  } catch (const Error&) {
    return false;  // /readyz says why.
  }
}

void Agones::post(const std::string& path) const {
  call_sidecar(sidecar_, {path, {}, "{}", "POST"});
}

std::optional<Address> Agones::report(bool has_races, bool can_serve) {
  post("/health");
  const Json parsed = parse_json(call_sidecar(sidecar_, {"/gameserver", {}, {}}), "Agones' answer");
  const JsonView status = JsonView(parsed, "Agones' answer")["status"];
  // A change of state takes a moment and can be lost, so compare with the state that Agones
  // reports.
  const std::string state = status.has("state") ? status["state"].text() : "";
  if (has_races && state != "Allocated" && state != "Shutdown") {
    post("/allocate");
  } else if (!has_races && can_serve && state != "Ready" && state != "RequestReady" &&
             state != "Shutdown") {
    post("/ready");
  }
  if (!status.has("address") || status["address"].text().empty() || !status.has("ports") ||
      status["ports"].raw().empty()) {
    return std::nullopt;
  }
  return Address{public_host(status),
                 status["ports"].items(1, SIZE_MAX).front()["port"].integer(1, 65535)};
}

}  // namespace hairpin::race_instance
