#include "client/netcode/race_client.hpp"

#include "core/wire/arrival_message.hpp"
#include "core/wire/input_message.hpp"

namespace hairpin::netcode {
namespace {

constexpr double call_interval = 0.25;  // s between hellos
constexpr double patience = 15;         // s of silence before the race is given up
constexpr double short_silence = 0.6;   // s after which it may be worth asking where the race is
constexpr double idle_interval = 0.1;   // s between packets that carry no inputs

constexpr int lead_in_a_hurry = 2 * wire::ticks_per_snapshot;
constexpr double interval_in_a_hurry = 0.001;  // s
static_assert(RaceClock::furthest_ahead < Prediction::history_ticks);

}  // namespace

RaceClient::RaceClient(std::shared_ptr<const track::Track> track, const api::Match& match,
                       Send send, bool simulate)
    : instance_(match.instance),
      spectator_(match.spectator),
      followed_(match.seat),
      send_(std::move(send)),
      simulate_(simulate),
      caller_(match.invitation),
      prediction_(std::move(track), match.settings, match.seat, simulate),
      clock_(match.spectator) {}

void RaceClient::move_to(const api::Match& match, double now) {
  instance_ = match.instance;
  followed_ = seat();
  spectator_ = match.spectator;
  caller_ = wire::Caller(match.invitation);
  channel_.reset();
  reader_ = {};
  clock_ = RaceClock(spectator_);
  prediction_.forget_controls();
  header_.phase = wire::Phase::waiting;
  first_called_at_.reset();
  called_at_ = -1;
  excused_at_ = now;
  moved_ = true;
}

void RaceClient::receive(ByteView packet, double now) {
  if (!channel_) {
    channel_ = caller_.accept(packet);
    // Any of the hellos may be the one answered. To start too far ahead does the least harm.
    clock_.set_round_trip(
        std::min(now - first_called_at_.value_or(now), now - called_at_ + call_interval));
    return;
  }
  if (!channel_->open(packet, message_)) {
    return;
  }
  if (const auto voice = wire::read_voice(message_)) {
    on_voice(*voice);
    return;
  }
  if (const auto arrival = wire::read_arrival(message_)) {
    if (arrival->racer == race().settings().seats_taken()) {
      prediction_.take_vacant_seat(arrival->id, arrival->name);
    }
    return;
  }
  if (figures_.bytes_received == 0) {
    figures_.first_snapshot_at = now;
  } else {
    figures_.longest_gap = std::max(figures_.longest_gap, now - figures_.last_snapshot_at);
  }
  figures_.bytes_received += std::ssize(packet);
  figures_.last_snapshot_at = now;
  heard_at_ = now;
  if (const auto snapshot = reader_.read(message_, race())) {
    take_snapshot(*snapshot, now);
  }
}

void RaceClient::take_snapshot(const wire::Snapshot& snapshot, double now) {
  const wire::SnapshotHeader& header = snapshot.header;
  if (std::exchange(moved_, false)) {
    figures_.most_lost =
        std::max(figures_.most_lost,
                 static_cast<double>(header_.tick - header.tick) / physics::ticks_per_second);
    std::erase_if(events_, [&](const race::RaceEvent& event) { return event.tick > header.tick; });
    prediction_.correct(snapshot, header.tick);
  }
  events_.insert(events_.end(), snapshot.events.begin(), snapshot.events.end());
  if (header.phase == wire::Phase::waiting) {
    if (header.resume_in > 0) {
      prediction_.correct(snapshot, header.tick);  // One snapshot may not have room for every car.
    }
    header_ = header;
    return;
  }
  figures_.longest_halt = std::max(figures_.longest_halt, now - ran_at_.value_or(now));
  ran_at_ = now;
  time_round_trip(header, now);
  const int tick = header.phase == wire::Phase::running && !hurries()
                       ? clock_.adjust(header, race().tick(), now)
                       : std::max(header.tick, race().tick());
  const bool was_running = phase() == wire::Phase::running;
  const float correction = prediction_.correct(snapshot, tick);
  if (simulate_ && !spectator_ && was_running && race().started() &&
      !snapshot.standing.finished()) {
    figures_.corrections.push_back(correction);
  }
  header_ = header;
}

/// The newest input that the server has waited there, on average, for half a tick.
void RaceClient::time_round_trip(const wire::SnapshotHeader& header, double now) {
  const int newest = header.inputs_received - 1;
  if (header.inputs_received > header_.inputs_received && newest >= 0 &&
      prediction_.has_controls_at(newest)) {
    const double taken =
        std::max(now - given_at_.at(newest % given_at_.size()) - physics::tick_seconds / 2, 1e-3);
    round_trip_ = round_trip_ == 0 ? taken : std::lerp(round_trip_, taken, 0.1);
  }
}

void RaceClient::send_voice(const wire::VoiceMessage& voice) {
  if (channel_) {
    wire::write_voice(voice, message_);
    channel_->seal(message_, packet_);
    send_(packet_);
  }
}

double RaceClient::update(double now, const Pilot& pilot) {
  check_alive(now);
  if (!channel_) {
    if (now - called_at_ >= call_interval) {
      called_at_ = now;
      first_called_at_ = first_called_at_.value_or(now);
      send_(caller_.hello());
    }
    return now + physics::tick_seconds / 2;
  }
  const bool running = phase() == wire::Phase::running;
  const bool due = running && run_due_ticks(now, pilot);
  if ((due && !spectator_) || now - spoke_at_ >= idle_interval) {
    spoke_at_ = now;
    send_inputs();
  }
  if (!running) {
    return now + physics::tick_seconds / 2;
  }
  return hurries() ? now + interval_in_a_hurry : clock_.next_tick_at();
}

bool RaceClient::run_due_ticks(double now, const Pilot& pilot) {
  const auto is_due = [&] {
    return hurries() ? race().tick() < header_.tick + lead_in_a_hurry
                     : now >= clock_.next_tick_at();
  };
  const bool any = is_due();
  for (; is_due(); clock_.count_tick()) {
    if (race().tick() < header_.tick + RaceClock::furthest_ahead) {
      given_at_.at(race().tick() % given_at_.size()) = now;
      prediction_.advance(spectator_ ? std::nullopt : std::optional(pilot(race(), seat())));
    }
  }
  return any;
}

void RaceClient::check_alive(double now) {
  heard_at_ = heard_at_.value_or(now);
  out_of_touch_ = phase() != wire::Phase::over && now - *heard_at_ > short_silence;
  if (!out_of_touch_ || now - std::max(*heard_at_, excused_at_) < patience) {
    return;
  }
  if (!spectator_ && race().standing(seat()).finished()) {
    conclude();  // The result is safe.
    return;
  }
  throw Error("{} the race at {}.{}", channel_ ? "Lost the connection to" : "No answer from",
              instance_.text(), channel_ ? "" : " Its UDP port may be blocked.");
}

void RaceClient::send_inputs() {
  wire::InputMessage inputs;
  inputs.newest_snapshot = reader_.newest();
  inputs.hurry = hurries();
  inputs.seats_known = static_cast<std::uint8_t>(race().settings().seats_taken());
  inputs.follow = static_cast<std::uint8_t>(followed_);
  // Send from the first input that the server lacks. Ticks that the clock jumped over have none.
  const int end = race().tick();
  const int first =
      std::max({header_.inputs_received, header_.tick, end - wire::max_inputs_in_message});
  for (inputs.first_tick = end;
       inputs.first_tick > first && prediction_.has_controls_at(inputs.first_tick - 1);) {
    --inputs.first_tick;
  }
  for (int tick = inputs.first_tick; tick < end; ++tick) {
    inputs.controls[inputs.count++] = prediction_.controls_at(tick);
  }
  wire::write_inputs(inputs, message_);
  channel_->seal(message_, packet_);
  send_(packet_);
}

}  // namespace hairpin::netcode
