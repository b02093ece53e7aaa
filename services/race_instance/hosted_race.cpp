#include "services/race_instance/hosted_race.hpp"

#include "services/common/refusal.hpp"

namespace hairpin::race_instance {
namespace {

/// Long enough to fetch and load a track.
constexpr int usual_wait_seconds = 20;
/// After this, every token has expired. Most likely the race's matchmaker died, and its players are
/// in another race.
constexpr int longest_wait_for_anyone = token_lifetime_seconds * physics::ticks_per_second;
/// How long a player whose connection has dropped has to come back.
constexpr int longest_absence = 120 * physics::ticks_per_second;
constexpr int farewell_ticks = 2 * physics::ticks_per_second;
constexpr int ticks_between_checkpoints = physics::ticks_per_second;
constexpr int resume_countdown_ticks = 2 * physics::ticks_per_second;
/// If nobody comes back to a resumed race within this time, the AI drives on.
constexpr int longest_wait_for_return = 15 * physics::ticks_per_second;

bool has_begun(const RaceSpec& spec) {
  return spec.resumed && !spec.resumed->checkpoint.race.empty();
}

/// Puts a new race and its drivers where the order's checkpoint has them.
replay::SegmentWriter restore_checkpoint(const RaceSpec& spec, race::Race& race, ai::Field& field) {
  if (has_begun(spec)) {
    race.restore(spec.resumed->checkpoint.race);
    field.restore(spec.resumed->checkpoint.drivers);
  }
  return replay::SegmentWriter(race);
}

}  // namespace

HostedRace::HostedRace(const RaceSpec& spec, ReplayCompressor& compressor,
                       RaceRecorder::Report report)
    : race_(spec.track, spec.settings),
      field_(race_, spec.guides),
      segment_(restore_checkpoint(spec, race_, field_)),
      recorder_(compressor.add(
          std::make_shared<RaceRecorder>(race_, field_, spec.resumed, std::move(report)))),
      most_recording_bytes_(spec.most_recording_bytes),
      wait_ticks_((spec.wait_seconds > 0 ? spec.wait_seconds : usual_wait_seconds) *
                  physics::ticks_per_second),
      snapshots_(race_),
      inputs_(race_.racer_count()),
      resume_in_(has_begun(spec) ? resume_countdown_ticks : 0) {
  for (const race::Entrant& entrant : race_.settings().entrants) {
    const bool gone = recorder_->departure(static_cast<int>(seats_.size())) != Departure::none;
    Seat& seat = seats_.emplace_back();
    seat.gone = gone;
    seat.awaited = !entrant.ai && !entrant.vacant && !gone;
    if (seat.awaited) {
      seat.held_until = has_begun(spec) ? longest_absence : longest_wait_for_anyone;
    }
  }
}

int HostedRace::enter(race::EntrantId id, std::string name) {
  const std::vector<race::Entrant>& entrants = race_.settings().entrants;
  const auto seat = static_cast<int>(
      std::ranges::find_if(
          entrants, [&](const race::Entrant& each) { return each.id == id || each.vacant; }) -
      entrants.begin());
  if (!race_.against_the_clock() || race_.time_is_up() || seat == race_.racer_count() ||
      race_.standing(seat).out() || recorder_->departure(seat) == Departure::banned) {
    throw services::Refusal(services::Reason::conflict, "The session has no seat for {}.", name);
  }
  if (entrants[seat].vacant) {
    race_.take_vacant_seat(id, std::move(name));
  }
  recorder_->set_departure(seat, Departure::none);
  seats_[seat].gone = false;
  seats_[seat].held_until = std::max(seats_[seat].held_until, age_ + longest_wait_for_anyone);
  return seat;
}

void HostedRace::welcome(int seat) {
  attended_ = true;
  seats_[seat].awaited = false;
  seats_[seat].inputs.forget_waiting();
}

void HostedRace::receive(int seat, const wire::InputMessage& inputs) {
  Seat& own = seats_[seat];
  own.inputs.receive(inputs, race_.tick());
  own.hurries = inputs.hurry;
  own.heard_at = age_;
  own.held_until = age_ + longest_absence;
}

void HostedRace::leave(int seat, Departure departure) {
  if (departure == Departure::banned || !race_.standing(seat).out()) {
    recorder_->set_departure(seat, std::max(departure, recorder_->departure(seat)));
  }
  seats_[seat] = {};
  seats_[seat].gone = true;
  if (departure == Departure::left && race_.settings().session.kind != race::SessionKind::race) {
    seats_[seat].held_until = age_ + longest_absence;  // They may only have stepped out.
  }
  end_if_deserted();
}

bool HostedRace::expects(int seat) const {
  return age_ - seats_[seat].heard_at < longest_absence;
}

void HostedRace::end_if_deserted() {
  const bool has_players = !std::ranges::all_of(race_.settings().entrants, &race::Entrant::ai);
  if (over() || suspended_ || !has_players ||
      std::ranges::any_of(seats_, [&](const Seat& seat) { return seat.held_until > age_; })) {
    return;
  }
  ending_ = true;
  if (!race_.started()) {
    recorder_->discard();  // There is no result to give.
  }
}

bool HostedRace::can_hurry() const {
  const auto drives = [&](const Seat& seat) {
    return age_ - seat.heard_at <= physics::ticks_per_second;
  };
  // Players may still be on their way to practice or qualifying.
  return phase_ == wire::Phase::running && !suspended_ && !is_segment_full() &&
         race_.settings().session.kind == race::SessionKind::race &&
         std::ranges::any_of(seats_, drives) && std::ranges::all_of(seats_, [&](const Seat& seat) {
           return !drives(seat) || (seat.hurries && seat.inputs.received() > race_.tick());
         });
}

void HostedRace::tick() {
  ++age_;
  if (suspended_) {
    segment_.ticks_held(race_) > 0 ? recorder_->offer(race_, field_, segment_)
                                   : recorder_->suspend();
    return;
  }
  end_if_deserted();
  if (phase_ == wire::Phase::waiting && ending_) {
    phase_ = wire::Phase::running;  // For one step, which closes the recording.
    resume_in_ = 0;
  } else if (phase_ == wire::Phase::waiting) {
    resume_in_ > 0 ? wait_to_resume() : wait_for_players();
  }
  if (phase_ == wire::Phase::running) {
    is_segment_full() ? recorder_->offer(race_, field_, segment_) : step();
  }
  if (snapshot_due()) {
    snapshots_.capture(race_);
  }
}

void HostedRace::wait_for_players() {
  if (std::ranges::none_of(seats_, &Seat::awaited) || (attended_ && age_ > wait_ticks_)) {
    phase_ = wire::Phase::running;
  }
}

void HostedRace::wait_to_resume() {
  resume_in_ -= attended_ || age_ > longest_wait_for_return ? 1 : 0;
  if (resume_in_ > 0) {
    return;
  }
  phase_ = wire::Phase::running;
  for (int seat = 0; seat < race_.racer_count(); ++seat) {
    if (!seats_[seat].awaited && !seats_[seat].gone && !race_.settings().entrants[seat].ai) {
      seats_[seat].inputs.carry_on(race_.body(seat).controls(), race_.tick());
    }
  }
}

void HostedRace::step() {
  for (int seat = 0; seat < race_.racer_count(); ++seat) {
    const std::optional<physics::PackedControls> controls =
        seats_[seat].inputs.take(race_.tick(), race_.control_scheme());
    inputs_[seat] = {controls.value_or(physics::PackedControls()), !controls};
  }
  field_.drive_fillers(race_, inputs_);
  const auto events = race_.step(inputs_);
  segment_.add(race_, inputs_, events);
  snapshots_.add(events);
  ++ticks_run_;
  if (race_.over() || ending_ || recorder_->size() > most_recording_bytes_) {
    phase_ = wire::Phase::over;
    ended_at_ = age_;
    recorder_->close(race_, segment_);
  } else if (segment_.ticks_held(race_) >= ticks_between_checkpoints) {
    recorder_->offer(race_, field_, segment_);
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

bool HostedRace::can_be_removed() const {
  return recorder_->discarded() ||
         (phase_ == wire::Phase::over && age_ - ended_at_ > farewell_ticks);
}

}  // namespace hairpin::race_instance
