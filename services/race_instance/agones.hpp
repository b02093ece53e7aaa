#pragma once

#include <optional>

#include "core/base/address.hpp"
#include "services/common/redis.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::race_instance {

/// Whether an instance has what a race needs. It may block for a few seconds.
bool can_serve(services::Redis& redis, const services::RpcChannel& leaderboard);

/// The Agones sidecar of this pod, through its REST interface. Each call throws Error if it cannot
/// be reached, which is usual in a pod's first seconds.
class Agones {
 public:
  explicit Agones(int port) : sidecar_{"127.0.0.1", port} {}

  /// Tells Agones that the process is alive, and that it is Allocated if it has races, or else
  /// Ready. It does not ask to be Ready unless it `can_serve`, since Agones then retires an older
  /// spare. Returns the public address, once Agones has assigned one.
  std::optional<Address> report(bool has_races, bool can_serve);

  /// Asks for the pod to be deleted.
  void shut_down() const { post("/shutdown"); }

 private:
  void post(const std::string& path) const;

  Address sidecar_;
};

}  // namespace hairpin::race_instance
