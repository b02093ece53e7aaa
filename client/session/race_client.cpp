#include "client/session/race_client.hpp"

#include "core/wire/input_message.hpp"

namespace hairpin::session {
namespace {

constexpr double wanted_lead = 4;       // Ticks of input that the server should have in hand.
constexpr double call_interval = 0.25;  // s between hellos
constexpr double patience = 15;         // s of silence before the race is given up
constexpr int furthest_ahead = Prediction::history_ticks - 8;

}  // namespace

RaceClient::RaceClient(std::shared_ptr<const track::Track> track, const Match& match, Send send,
                       bool simulate)
    : instance_(match.instance),
      seat_(match.seat),
      send_(std::move(send)),
      simulate_(simulate),
      caller_(match.invitation),
      prediction_(std::move(track), match.settings, match.seat, simulate) {}

void RaceClient::receive(ByteView packet, double now) {
  if (!channel_) {
    channel_ = caller_.accept(packet);
    round_trip_ = now - called_at_;
    return;
  }
  if (!channel_->open(packet, message_)) {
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
  take_snapshot(wire::read_snapshot(message_, race()), now);
}

void RaceClient::take_snapshot(const wire::Snapshot& snapshot, double now) {
  const wire::SnapshotHeader& header = snapshot.header;
  if (header.phase == wire::Phase::waiting || header.tick <= header_.tick) {
    return;
  }
  const int tick = header.phase == wire::Phase::running ? adjust_clock(header, now)
                                                        : std::max(header.tick, race().tick());
  const float correction = prediction_.correct(snapshot, tick);
  if (simulate_ && race().started() && !snapshot.standing.finished()) {
    figures_.corrections.push_back(correction);
  }
  header_ = header;
}

/// Returns the tick to be at. Small errors are left to `update`, which runs a little fast or slow.
int RaceClient::adjust_clock(const wire::SnapshotHeader& header, double now) {
  const int tick = race().tick();
  if (header.inputs_received > jumped_to_) {
    lead_ = std::lerp(lead_, header.inputs_received - header.tick, 0.2);
    // The input that the server heard last left here one round trip ago.
    if (header.inputs_received > header_.inputs_received) {
      round_trip_ = std::lerp(round_trip_,
                              (tick - header.inputs_received) * 1.0 / sim::ticks_per_second, 0.2);
    }
  }
  const int due = static_cast<int>(std::max(now - next_tick_at_, 0.0) * sim::ticks_per_second);
  const bool far_off = tick + due < header.tick || std::abs(lead_ - wanted_lead) > 8;
  if (header_.phase == wire::Phase::running && !far_off) {
    return std::max(tick, header.tick);
  }
  const double ahead = std::max(round_trip_, 0.0) * sim::ticks_per_second + wanted_lead;
  const int target = header.tick + std::min(static_cast<int>(ahead), furthest_ahead);
  jumped_to_ = std::max(target, tick);
  lead_ = wanted_lead;
  // Inputs that were sent cannot be taken back, so a client that is ahead waits instead.
  next_tick_at_ = now + std::max(tick - target, 0) * 1.0 / sim::ticks_per_second;
  return jumped_to_;
}

double RaceClient::update(double now, const Pilot& pilot) {
  check_alive(now);
  if (!channel_ && now - called_at_ >= call_interval) {
    called_at_ = now;
    send_(caller_.hello());
  }
  if (!channel_ || phase() != wire::Phase::running) {
    if (channel_ && phase() == wire::Phase::waiting && now >= next_tick_at_) {
      next_tick_at_ = now + sim::tick_seconds;
      send_inputs();
    }
    return now + sim::tick_seconds / 2;
  }
  const bool due = now >= next_tick_at_;
  while (now >= next_tick_at_) {
    if (race().tick() < header_.tick + furthest_ahead) {
      prediction_.advance(pilot(race(), seat_));
    }
    next_tick_at_ +=
        sim::tick_seconds * (1 + std::clamp(0.01 * (lead_ - wanted_lead), -0.05, 0.05));
  }
  if (due) {
    send_inputs();
  }
  return next_tick_at_;
}

void RaceClient::check_alive(double now) {
  heard_at_ = heard_at_.value_or(now);
  if (phase() == wire::Phase::over || now - *heard_at_ < patience) {
    return;
  }
  if (race().standing(seat_).finished()) {
    header_.phase = wire::Phase::over;  // The last word was lost, but the result is safe.
    return;
  }
  throw Error("{} the race at {}.{}", channel_ ? "Lost the connection to" : "No answer from",
              instance_.text(), channel_ ? "" : " Its UDP port may be blocked.");
}

void RaceClient::send_inputs() {
  wire::InputMessage inputs;
  const int end = race().tick();
  inputs.first_tick = std::min(
      std::max({header_.inputs_received, header_.tick, end - wire::max_inputs_in_message}), end);
  for (int tick = inputs.first_tick; tick < end; ++tick) {
    inputs.controls[inputs.count++] = prediction_.controls_at(tick);
  }
  wire::write_inputs(inputs, message_);
  channel_->seal(message_, packet_);
  send_(packet_);
}

}  // namespace hairpin::session
