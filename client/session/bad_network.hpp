#pragma once

#include <map>

#include "core/base/bytes.hpp"
#include "core/base/random.hpp"

namespace hairpin::session {

struct NetworkFaults {
  double round_trip = 0;  ///< s
  double jitter = 0;      ///< s, the most by which the round trip differs from that, either way
  double loss = 0;        ///< Share of packets lost in each direction, 0 to 1.
};

/// One direction of a bad connection. Time is passed in, so a seed gives the same run every time.
class BadNetwork {
 public:
  BadNetwork(NetworkFaults faults, std::uint64_t seed) : faults_(faults), random_(seed) {}

  void send(ByteView packet, double now);

  /// Replaces the contents of `packet` with the next one that has arrived by `now`, if any has.
  bool receive(Bytes& packet, double now);

 private:
  NetworkFaults faults_;
  Random random_;
  std::multimap<double, Bytes> in_flight_;
};

}  // namespace hairpin::session
