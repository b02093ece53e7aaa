#include "client/session/bad_network.hpp"

namespace hairpin::session {

void BadNetwork::send(ByteView packet, double now) {
  if (random_.uniform() >= faults_.loss) {
    const double delay = (faults_.round_trip + faults_.jitter * random_.uniform(-1, 1)) / 2;
    in_flight_.emplace(now + std::max(delay, 0.0), packet);
  }
}

bool BadNetwork::receive(Bytes& packet, double now) {
  if (in_flight_.empty() || in_flight_.begin()->first > now) {
    return false;
  }
  packet = std::move(in_flight_.extract(in_flight_.begin()).mapped());
  return true;
}

}  // namespace hairpin::session
