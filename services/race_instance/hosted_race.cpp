#include "services/race_instance/hosted_race.hpp"

namespace hairpin::race_instance {
namespace {

/// Long enough to fetch and load a track.
constexpr int longest_wait_for_players = 20 * sim::ticks_per_second;
constexpr int silence_before_takeover = sim::ticks_per_second * 9 / 10;
constexpr int farewell_ticks = 2 * sim::ticks_per_second;

}  // namespace

HostedRace::HostedRace(RaceOrder order)
    : race_(std::move(order.track), std::move(order.settings)),
      field_(race_, std::move(order.guides)),
      recorder_(race_),
      inputs_(race_.racer_count()) {
  for (int seat = 0; seat < race_.racer_count(); ++seat) {
    seats_.push_back({{}, wire::SnapshotWriter(seat), {}});
  }
}

void HostedRace::receive(int seat, const wire::InputMessage& inputs) {
  seats_[seat].heard_at = age_;
  seats_[seat].inputs.receive(inputs, race_.tick());
}

bool HostedRace::everyone_is_here() const {
  for (int seat = 0; seat < race_.racer_count(); ++seat) {
    if (!race_.settings().entrants[seat].ai && !seats_[seat].heard_at) {
      return false;
    }
  }
  return true;
}

std::optional<RaceReport> HostedRace::tick() {
  ++age_;
  if (phase_ == wire::Phase::waiting && (everyone_is_here() || age_ > longest_wait_for_players)) {
    phase_ = wire::Phase::running;
  }
  if (phase_ != wire::Phase::running) {
    return std::nullopt;
  }
  for (int i = 0; i < race_.racer_count(); ++i) {
    Seat& seat = seats_[i];
    const bool present = seat.heard_at && age_ - *seat.heard_at <= silence_before_takeover;
    inputs_[i] = {present ? seat.inputs.take(race_.tick()) : sim::Controls(), !present};
  }
  field_.drive_fillers(race_, inputs_);
  recorder_.step(race_, inputs_);
  if (!race_.over()) {
    return std::nullopt;
  }
  phase_ = wire::Phase::over;
  ended_at_ = age_;
  RaceReport report{rules::results_of(race_), {}, std::move(recorder_).finish(race_)};
  for (int seat = 0; seat < race_.racer_count(); ++seat) {
    report.standings.push_back(race_.standing(seat));
  }
  return report;
}

void HostedRace::write_snapshot(int seat, Bytes& message) {
  seats_[seat].snapshots.write(
      race_, {phase_, race_.tick(), race_.last_tick(), seats_[seat].inputs.received()}, message);
}

bool HostedRace::spent() const {
  return phase_ == wire::Phase::over && age_ - ended_at_ > farewell_ticks;
}

}  // namespace hairpin::race_instance
