#pragma once

// How players come to find this server: it announces itself to a directory, and answers queries
// from the local network.

#include <mutex>
#include <optional>

#include "services/common/options.hpp"
#include "services/common/worker.hpp"
#include "services/gateway/backends.hpp"
#include "services/gateway/limits.hpp"
#include "transport/discovery.hpp"

namespace hairpin::gateway {

struct PublicitySettings {
  std::string name = "Hairpin server";
  std::string announce_to;  ///< A directory's URL. If empty, nothing is announced.
  std::string public_url;
  bool hide_on_lan = false;

  void add_to(services::Options& options);
};

/// What this server says of itself. Safe to share between threads.
class OwnListing {
 public:
  /// Throws Error for a bad setting.
  OwnListing(const Backends& backends, const PublicitySettings& settings);

  /// The URL is empty unless the server announces itself, which is how a directory knows that it
  /// wants to be listed. Throws Refusal if the lobby is down.
  transport::Listing current();

 private:
  const Backends& backends_;
  std::mutex mutex_;
  transport::Listing listing_;
  std::chrono::steady_clock::time_point count_expires_;
};

/// Announces and answers, as far as the settings ask, for as long as it lives.
class Publicity {
 public:
  /// `listen` is where the gateway listens.
  Publicity(OwnListing& listing, const PublicitySettings& settings, const Address& listen);

 private:
  void answer_local_network(const Address& listen);
  void announce_if_due(const Address& directory);

  OwnListing& listing_;
  RateLimit answers_{"queries", 5, 20};
  std::optional<transport::DiscoveryResponder> responder_;
  std::chrono::steady_clock::time_point announcement_due_;
  std::chrono::seconds retry_pause_{2};
  std::string last_outcome_;
  std::optional<services::Worker> answering_;
  std::optional<services::Worker> announcing_;
};

}  // namespace hairpin::gateway
