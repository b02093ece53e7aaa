#pragma once

// What every service's `main` shares: settings, logs, the admin port, and stopping.

#include <functional>
#include <string>
#include <vector>

#include "services/common/metrics.hpp"
#include "services/common/options.hpp"

namespace hairpin::services {

class RpcServer;

/// The usual ports of one service when it is started alone.
struct ServicePorts {
  int main;
  int admin;

  std::string address() const { return "127.0.0.1:" + std::to_string(main); }
};

inline constexpr ServicePorts gateway_ports{7350, 7450};
inline constexpr ServicePorts lobby_ports{7401, 7451};
inline constexpr ServicePorts matchmaking_ports{7402, 7452};
inline constexpr ServicePorts leaderboard_ports{7403, 7453};
inline constexpr ServicePorts race_instance_ports{7404, 7454};

class Service {
 public:
  /// Construct it before any thread starts, so that none of them takes the stop signals.
  Service(const std::string& name, const std::string& description, ServicePorts ports);

  Options& options() { return options_; }
  const std::string& listen() const { return listen_; }
  const std::string& cluster_secret() const { return cluster_secret_; }

  /// Reads the settings, then calls `body`, which builds the service and calls `serve`. Returns the
  /// exit code; a failure is printed as one line.
  int main(int argc, char** argv, const std::function<void()>& body);

  /// Finishes the work in progress. `hurried` returns true after SIGINT or a second signal, when it
  /// should be quick.
  using Drain = std::function<void(const std::function<bool()>& hurried)>;

  /// Answers /healthz, /readyz and /metrics on the admin port until SIGINT or SIGTERM, and then
  /// until it has drained. `check_ready` throws to say why the service cannot do its job just now.
  /// `rpc` may be null.
  void serve(RpcServer* rpc, const std::function<void()>& check_ready,
             std::vector<Metric> metrics = {}, const Drain& drain = {});

 private:
  std::string name_;
  Options options_;
  std::string listen_;
  std::string admin_listen_;
  std::string cluster_secret_;
  int linger_ms_ = 0;
};

}  // namespace hairpin::services
