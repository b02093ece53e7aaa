#include "client/netcode/bad_network.hpp"

#include <utility>

namespace hairpin::netcode {

void BadNetwork::send(ByteView packet, double now) {
  constexpr float longest_hold = 0.05F;  // s
  const double elapsed = now - std::exchange(last_sent_, now).value_or(now);
  if (random_.uniform() < faults_.bursts * elapsed) {
    outage_ends_ = now + faults_.burst_length;
  }
  if (now < outage_ends_ || random_.uniform() < faults_.loss) {
    return;
  }
  for (int copies = random_.uniform() < faults_.duplication ? 2 : 1; copies > 0; --copies) {
    const double delay = (faults_.round_trip + faults_.jitter * random_.uniform(-1, 1)) / 2;
    const double hold =
        random_.uniform() < faults_.reordering ? random_.uniform(0, longest_hold) : 0;
    in_flight_.emplace(now + std::max(delay, 0.0) + hold, packet);
  }
}

bool BadNetwork::receive(Bytes& packet, double now) {
  if (in_flight_.empty() || in_flight_.begin()->first > now) {
    return false;
  }
  packet = std::move(in_flight_.extract(in_flight_.begin()).mapped());
  return true;
}

}  // namespace hairpin::netcode
