#pragma once

// Finding servers on the local network, by an IPv4 broadcast.

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/base/address.hpp"
#include "transport/listing.hpp"

namespace hairpin::transport {

inline constexpr int discovery_port = default_gateway_port - 1;

/// Asks each private network that this machine is on, and gathers answers for a second. Throws
/// Error if there is no such network, or Cancelled.
std::vector<Listing> find_local_servers();

/// Answers those queries for one server. Several servers on a machine can share the port.
class DiscoveryResponder {
 public:
  /// Is given the sender's address. It returns nothing if the query should go unanswered.
  using Describe = std::function<std::optional<Listing>(const std::string&)>;

  /// `gateway` is an IP address and a port. Throws Error if the discovery port cannot be opened.
  DiscoveryResponder(const Address& gateway, Describe describe);
  DiscoveryResponder(const DiscoveryResponder&) = delete;
  DiscoveryResponder& operator=(const DiscoveryResponder&) = delete;
  ~DiscoveryResponder();

  /// Does not wait for a query. It answers only a sender that is on one of this machine's private
  /// networks, and only if the gateway listens on that network.
  void answer_waiting();

 private:
  struct Sockets;

  Address gateway_;
  Describe describe_;
  std::unique_ptr<Sockets> sockets_;
};

}  // namespace hairpin::transport
