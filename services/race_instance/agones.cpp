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

}  // namespace

void Agones::post(const std::string& path) const {
  call_sidecar(sidecar_, {path, {}, "{}", "POST"});
}

std::optional<Address> Agones::report(bool has_races) {
  post("/health");
  const Json parsed = parse_json(call_sidecar(sidecar_, {"/gameserver", {}, {}}), "Agones' answer");
  const JsonView status = JsonView(parsed, "Agones' answer")["status"];
  // A change takes a moment and can be lost, so this goes by the state that Agones has.
  const std::string state = status.has("state") ? status["state"].text() : "";
  if (has_races && state != "Allocated" && state != "Shutdown") {
    post("/allocate");
  } else if (!has_races && state != "Ready" && state != "RequestReady" && state != "Shutdown") {
    post("/ready");
  }
  if (!status.has("address") || status["address"].text().empty() || !status.has("ports") ||
      status["ports"].raw().empty()) {
    return std::nullopt;
  }
  return Address{status["address"].text(),
                 status["ports"].items(1, SIZE_MAX).front()["port"].integer(1, 65535)};
}

}  // namespace hairpin::race_instance
