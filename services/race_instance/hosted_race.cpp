#include "services/race_instance/hosted_race.hpp"

namespace hairpin::race_instance {
namespace {

/// Long enough to fetch and load a track.
constexpr int longest_wait_for_players = 20 * sim::ticks_per_second;
/// By then nobody's token is any good. Most likely its matchmaker died, and its players are in
/// another race.
constexpr int longest_wait_for_anyone = token_lifetime_seconds * sim::ticks_per_second;
constexpr int farewell_ticks = 2 * sim::ticks_per_second;

}  // namespace

HostedRace::HostedRace(const RaceOrder& order, Archivist& archivist, Archive::Report report)
    : race_(order.track, order.settings),
      field_(race_, order.guides),
      segment_(race_),
      archive_(archivist.open(race_, std::move(report))),
      snapshots_(race_),
      inputs_(race_.racer_count()) {
  for (const rules::Entrant& entrant : race_.settings().entrants) {
    seats_.push_back({{}, !entrant.ai});
  }
}

void HostedRace::welcome(int seat) {
  attended_ = true;
  seats_[seat].awaited = false;
  seats_[seat].inputs.forget_waiting();
}

void HostedRace::tick() {
  ++age_;
  if (phase_ == wire::Phase::waiting && (std::ranges::none_of(seats_, &Seat::awaited) ||
                                         (attended_ && age_ > longest_wait_for_players))) {
    phase_ = wire::Phase::running;
  }
  if (deserted()) {
    archive_->discard();
  }
  if (phase_ == wire::Phase::running) {
    step();
  }
  if (snapshot_due()) {
    snapshots_.capture(race_);
  }
}

void HostedRace::step() {
  for (int seat = 0; seat < race_.racer_count(); ++seat) {
    const std::optional<sim::Controls> controls = seats_[seat].inputs.take(race_.tick());
    inputs_[seat] = {controls.value_or(sim::Controls()), !controls};
  }
  field_.drive_fillers(race_, inputs_);
  const auto events = race_.step(inputs_);
  segment_.add(race_, inputs_, events);
  snapshots_.add(events);
  if (race_.over()) {
    phase_ = wire::Phase::over;
    ended_at_ = age_;
    archive_->close(race_, segment_);
  } else if (segment_.ticks_held(race_) >= replay::ticks_per_segment) {
    archive_->offer(race_, segment_);
  }
}

wire::SnapshotHeader HostedRace::header_for(int racer) const {
  const InputBuffer& inputs = seats_[racer].inputs;
  return {phase_,
          race_.tick(),
          race_.last_tick(),
          inputs.received(),
          static_cast<std::uint8_t>(4 * inputs.wanted_lead()),
          static_cast<std::uint8_t>(racer)};
}

bool HostedRace::spent() const {
  return deserted() || (phase_ == wire::Phase::over && age_ - ended_at_ > farewell_ticks);
}

bool HostedRace::deserted() const {
  return phase_ == wire::Phase::waiting && age_ > longest_wait_for_anyone;
}

}  // namespace hairpin::race_instance
