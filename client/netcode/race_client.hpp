#pragma once

#include "client/api/match.hpp"
#include "client/netcode/prediction.hpp"
#include "client/netcode/race_clock.hpp"
#include "client/netcode/race_source.hpp"
#include "core/wire/voice_message.hpp"

namespace hairpin::netcode {

struct LinkFigures {
  std::int64_t bytes_received = 0;  ///< UDP payload of genuine snapshots.
  double first_snapshot_at = 0;     ///< s
  double last_snapshot_at = 0;      ///< s
  double longest_gap = 0;           ///< s between snapshots
  double longest_halt = 0;          ///< s between two snapshots of a running race
  double most_lost = 0;             ///< s by which the race was wound back when it moved
  std::vector<float> corrections;  ///< m, of the player's car, one for each snapshot while it races
};

/// A player's or a spectator's end of a race connection: handshake, clock, inputs out and snapshots
/// in. It has no socket or clock of its own, so tests run it faster than real time.
class RaceClient : public RaceSource {
 public:
  using Send = std::function<void(ByteView)>;

  RaceClient(std::shared_ptr<const track::Track> track, const api::Match& match, Send send,
             bool simulate = true);

  /// Anything that is not a genuine, new packet of this race is ignored.
  void receive(ByteView packet, double now);

  double update(double now, const Pilot& pilot) override;
  const race::Race& race() const override { return prediction_.race(); }
  int seat() const override { return prediction_.seat(); }
  void follow(int racer) override { followed_ = racer; }
  std::span<const race::RaceEvent> events() const override { return events_; }
  wire::Phase phase() const override { return header_.phase; }
  Pose shown_pose(int racer) const override { return prediction_.shown_pose(racer); }

  bool out_of_touch() const override { return out_of_touch_; }
  double resumes_in() const override {
    return static_cast<double>(header_.resume_in) / physics::ticks_per_second;
  }

  int last_tick() const override { return header_.last_tick; }

  double round_trip() const override { return round_trip_; }

  /// Lost, if there is no connection just now.
  void send_voice(const wire::VoiceMessage& voice);
  std::function<void(const wire::VoiceMessage&)> on_voice = [](const auto&) {};

  /// From now on it keeps no clock, but stays a few ticks ahead of the snapshots, and asks the
  /// server to run those at once. Only for a program that drives, on a test server.
  void hurry() { hurry_ = true; }

  const LinkFigures& figures() const { return figures_; }

  /// Connects to the instance that has the race now. One who has finished goes on to watch.
  void move_to(const api::Match& match, double now);
  /// The silence has been explained, so the race is not given up yet.
  void keep_waiting(double now) { excused_at_ = now; }
  /// The race is known to be over, though its last word was lost.
  void conclude() { header_.phase = wire::Phase::over; }

 private:
  void take_snapshot(const wire::Snapshot& snapshot, double now);
  void time_round_trip(const wire::SnapshotHeader& header, double now);
  bool hurries() const { return hurry_ && !spectator_; }
  /// True if any tick was due.
  bool run_due_ticks(double now, const Pilot& pilot);
  void send_inputs();
  void check_alive(double now);

  Address instance_;
  bool spectator_;
  int followed_;
  Send send_;
  bool simulate_;
  bool hurry_ = false;
  wire::Caller caller_;
  std::optional<wire::Channel> channel_;
  wire::SnapshotReader reader_;
  Prediction prediction_;
  RaceClock clock_;
  std::vector<race::RaceEvent> events_;
  wire::SnapshotHeader header_;  ///< The newest.
  LinkFigures figures_;

  std::optional<double> heard_at_;
  double excused_at_ = 0;
  std::optional<double> ran_at_;  ///< When the last snapshot of a running race came.
  bool out_of_touch_ = false;
  bool moved_ = false;  ///< The race has moved, and no snapshot has come since.
  std::optional<double> first_called_at_;
  double called_at_ = -1;
  double spoke_at_ = 0;
  std::array<double, Prediction::history_ticks> given_at_{};  ///< When each tick's input went.
  double round_trip_ = 0;
  Bytes message_;
  Bytes packet_;
};

}  // namespace hairpin::netcode
