#pragma once

#include <map>
#include <optional>

#include "core/base/bytes.hpp"
#include "core/maths/random.hpp"

namespace hairpin::netcode {

/// Shares are of the packets in each direction, from 0 to 1.
struct NetworkFaults {
  double round_trip = 0;  ///< s
  double jitter = 0;      ///< s, the most by which the round trip differs from that, either way
  double loss = 0;
  double reordering = 0;      ///< Held back by up to 50 ms, so that later ones pass them.
  double duplication = 0;     ///< Delivered twice.
  double bursts = 0;          ///< Outages a second, in which every packet is lost.
  double burst_length = 0.1;  ///< s
};

/// One direction of a bad connection. Time is passed in, so a seed gives the same run every time.
class BadNetwork {
 public:
  BadNetwork(NetworkFaults faults, std::uint64_t seed) : faults_(faults), random_(seed) {}

  void set_faults(NetworkFaults faults) { faults_ = faults; }

  void send(ByteView packet, double now);

  /// Replaces the contents of `packet` with the next one that has arrived by `now`, if any has.
  bool receive(Bytes& packet, double now);

 private:
  NetworkFaults faults_;
  Random random_;
  std::optional<double> last_sent_;
  double outage_ends_ = 0;
  std::multimap<double, Bytes> in_flight_;
};

}  // namespace hairpin::netcode
