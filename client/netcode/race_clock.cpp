#include "client/netcode/race_clock.hpp"

namespace hairpin::netcode {
namespace {

constexpr double smoothing = 0.2;
constexpr double far_out = 8;  // Ticks.
constexpr double largest_correction = 0.05;

// These gains are for each tick of excess lead. They settle in about three seconds, with no
// overshoot.
constexpr double rate_gain = 0.01;
constexpr double drift_gain = 0.0001;  // Applied with each snapshot.
constexpr double largest_drift = 0.02;

}  // namespace

int RaceClock::adjust(const wire::SnapshotHeader& header, int tick, double now) {
  const double wanted_lead = spectating_ ? 0.5 : header.wanted_lead / 4.0;
  // Ticks that are overdue, after a stall, will be run at once.
  const int present = tick + static_cast<int>(std::clamp(
                                 (now - next_tick_at_) * physics::ticks_per_second, 0.0, 1e4));
  const bool stalled = present > tick + far_out;
  if (!stalled && (spectating_ || header.inputs_received > jumped_to_)) {
    const int lead = (spectating_ ? present : header.inputs_received) - header.tick;
    excess_lead_ = std::lerp(excess_lead_, lead - wanted_lead, smoothing);
    drift_ = std::clamp(drift_ + drift_gain * std::clamp(excess_lead_, -2.0, 2.0), -largest_drift,
                        largest_drift);
    // The input that the server heard last left here one round trip ago.
    if (header.inputs_received > inputs_received_) {
      round_trip_ = std::lerp(round_trip_,
                              (present - header.inputs_received) * 1.0 / physics::ticks_per_second,
                              smoothing);
    }
  } else if (stalled) {
    jumped_to_ = tick + 1;
  }
  inputs_received_ = header.inputs_received;
  if (std::exchange(started_, true) && present >= header.tick - (spectating_ ? far_out : 0) &&
      std::abs(excess_lead_) <= far_out) {
    return std::max(tick, header.tick);
  }
  const double ahead =
      spectating_ ? 0 : std::max(round_trip_, 0.0) * physics::ticks_per_second + wanted_lead;
  const int target = header.tick + std::min(static_cast<int>(std::ceil(ahead)), furthest_ahead);
  jumped_to_ = std::max(target, tick);
  excess_lead_ = 0;
  // Inputs that were sent cannot be taken back, so a client that is ahead waits instead.
  next_tick_at_ = now + std::max(tick - target, 0) * 1.0 / physics::ticks_per_second;
  return jumped_to_;
}

void RaceClock::count_tick() {
  next_tick_at_ +=
      physics::tick_seconds *
      (1 + std::clamp(rate_gain * excess_lead_ + drift_, -largest_correction, largest_correction));
}

}  // namespace hairpin::netcode
