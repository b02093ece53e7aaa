#include "services/race_instance/hosted_race.hpp"

namespace hairpin::race_instance {
namespace {

/// Long enough to fetch and load a track.
constexpr int longest_wait_for_players = 20 * sim::ticks_per_second;
/// By then nobody's token is any good. Most likely its matchmaker died, and its players are in
/// another race.
constexpr int longest_wait_for_anyone = token_lifetime_seconds * sim::ticks_per_second;
constexpr int farewell_ticks = 2 * sim::ticks_per_second;
constexpr int ticks_between_checkpoints = sim::ticks_per_second;
constexpr int resume_countdown_ticks = 2 * sim::ticks_per_second;
/// After that, the AI brings home a race that nobody has come back to.
constexpr int longest_wait_for_return = 15 * sim::ticks_per_second;

bool has_begun(const RaceOrder& order) {
  return order.resumed && !order.resumed->checkpoint.race.empty();
}

/// Puts a new race and its drivers where the order's checkpoint has them.
replay::SegmentWriter take_up(const RaceOrder& order, rules::Race& race, ai::Field& field) {
  if (!has_begun(order)) {
    return replay::SegmentWriter(race);
  }
  race.restore(order.resumed->checkpoint.race);
  field.restore(order.resumed->checkpoint.drivers);
  return replay::SegmentWriter(race, order.resumed->checkpoint.first_frame_tick);
}

}  // namespace

HostedRace::HostedRace(const RaceOrder& order, Archivist& archivist, Archive::Report report)
    : race_(order.track, order.settings),
      field_(race_, order.guides),
      segment_(take_up(order, race_, field_)),
      archive_(archivist.add(
          std::make_shared<Archive>(race_, field_, order.resumed, std::move(report)))),
      snapshots_(race_),
      inputs_(race_.racer_count()),
      resume_in_(has_begun(order) ? resume_countdown_ticks : 0) {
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
  if (suspended_) {
    segment_.ticks_held(race_) > 0 ? archive_->offer(race_, field_, segment_) : archive_->suspend();
    return;
  }
  if (phase_ == wire::Phase::waiting) {
    resume_in_ > 0 ? wait_to_resume() : wait_for_players();
  }
  if (phase_ == wire::Phase::running) {
    step();
  }
  if (snapshot_due()) {
    snapshots_.capture(race_);
  }
}

void HostedRace::wait_for_players() {
  if (std::ranges::none_of(seats_, &Seat::awaited) ||
      (attended_ && age_ > longest_wait_for_players)) {
    phase_ = wire::Phase::running;
  } else if (age_ > longest_wait_for_anyone) {
    archive_->discard();
  }
}

void HostedRace::wait_to_resume() {
  resume_in_ -= attended_ || age_ > longest_wait_for_return ? 1 : 0;
  if (resume_in_ > 0) {
    return;
  }
  phase_ = wire::Phase::running;
  for (int seat = 0; seat < race_.racer_count(); ++seat) {
    if (!seats_[seat].awaited && !race_.settings().entrants[seat].ai) {
      seats_[seat].inputs.carry_on(race_.car(seat).controls, race_.tick());
    }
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
  } else if (segment_.ticks_held(race_) >= ticks_between_checkpoints) {
    archive_->offer(race_, field_, segment_);
  }
}

wire::SnapshotHeader HostedRace::header_for(int racer) const {
  const InputBuffer& inputs = seats_[racer].inputs;
  return {phase_,
          race_.tick(),
          race_.last_tick(),
          inputs.received(),
          static_cast<std::uint8_t>(4 * inputs.wanted_lead()),
          static_cast<std::uint8_t>(racer),
          static_cast<std::uint8_t>(resume_in_)};
}

bool HostedRace::spent() const {
  return archive_->discarded() ||
         (phase_ == wire::Phase::over && age_ - ended_at_ > farewell_ticks);
}

}  // namespace hairpin::race_instance
