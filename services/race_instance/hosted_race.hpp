#pragma once

#include <optional>

#include "core/ai/field.hpp"
#include "core/wire/snapshot.hpp"
#include "services/race_instance/input_buffer.hpp"
#include "services/race_instance/race_recorder.hpp"

namespace hairpin::race_instance {

inline constexpr int token_lifetime_seconds = 60;

/// Everything that a race needs, prepared away from the simulation thread.
struct RaceSpec {
  std::string id;
  std::shared_ptr<const track::Track> track;
  race::Settings settings;
  ai::Guides guides;
  std::vector<std::string> player_ids;  ///< By seat; empty for the AI's.
  std::optional<Resumption> resumed = {};
  /// The race ends, with the results as they stand, once its recording is larger than this.
  std::size_t most_recording_bytes = replay::max_recording_bytes;
  int wait_seconds = 0;  ///< For players who have yet to connect. 0 is the usual time.
};

/// One race as a server runs it: it waits for its players, takes their inputs, drives the empty
/// seats, and records it all. It knows nothing of addresses or keys.
class HostedRace {
 public:
  HostedRace(const RaceSpec& spec, ReplayCompressor& compressor, RaceRecorder::Report report);

  /// Seats a player in a session against the clock, where they sat before if they did. Returns the
  /// seat. Throws Refusal if there is none for them, or time is up.
  int enter(race::EntrantId id, std::string name);
  /// A player has connected, for the first time or again.
  void welcome(int seat);
  void receive(int seat, const wire::InputMessage& inputs);
  /// Removes a player. In a race the AI drives on, unless this was the last player: then it
  /// ends. A practice or qualifying waits a while for them to come back.
  void leave(int seat, Departure departure);
  bool has_left(int seat) const { return seats_[seat].gone; }
  /// Whether the seat's player is connected, or has dropped and still has time to come back.
  bool expects(int seat) const;
  /// Ends the race on the next tick, with the results as they stand.
  void end() { ending_ = true; }
  /// Ends the race with no result.
  void discard() {
    ending_ = true;
    recorder_->discard();
  }

  /// One tick of the server's clock.
  void tick();
  /// Whether all who drive have asked to hurry, and have sent their controls for the next tick.
  bool can_hurry() const;
  /// Gives up a race whose state cannot be trusted. Another instance carries on from its last
  /// checkpoint.
  void give_up() { recorder_->suspend(); }

  /// Pauses the race and stops its snapshots, so that another instance can carry it on. Does
  /// nothing if the race is over.
  void suspend() { suspended_ = phase_ != wire::Phase::over; }

  bool snapshot_due() const { return age_ % wire::ticks_per_snapshot == 0 && !suspended_; }
  const wire::SnapshotSource& snapshots() const { return snapshots_; }
  /// The snapshot header for the player or a spectator of `racer`.
  wire::SnapshotHeader header_for(int racer) const;

  bool over() const { return ending_ || phase_ == wire::Phase::over; }
  int age() const { return age_; }              ///< Ticks on this instance.
  int ticks_run() const { return ticks_run_; }  ///< Ticks here in which the race stepped.
  /// True once the players have had time to hear that it is over, or if it has been discarded.
  bool can_be_removed() const;

  const race::Race& race() const { return race_; }
  const std::shared_ptr<RaceRecorder>& recorder() const { return recorder_; }

 private:
  struct Seat {
    InputBuffer inputs;
    bool awaited = false;  ///< Its player has yet to connect.
    bool gone = false;     ///< Its player has left.
    bool hurries = false;
    int heard_at = INT_MIN / 2;  ///< The `age_` at the player's last packet.
    int held_until = 0;          ///< The race goes on for this player until `age_` reaches this.
  };

  /// Whether the compressing thread is so far behind that the race must wait for it.
  bool is_segment_full() const { return segment_.ticks_held(race_) >= replay::max_segment_ticks; }
  void step();
  void wait_for_players();
  void wait_to_resume();
  void end_if_deserted();

  race::Race race_;
  ai::Field field_;
  replay::SegmentWriter segment_;
  std::shared_ptr<RaceRecorder> recorder_;
  std::size_t most_recording_bytes_;
  int wait_ticks_;
  wire::SnapshotSource snapshots_;
  std::vector<Seat> seats_;
  std::vector<race::Input> inputs_;
  wire::Phase phase_ = wire::Phase::waiting;
  bool attended_ = false;
  bool suspended_ = false;
  bool ending_ = false;
  int resume_in_;  ///< Ticks, which count down once a player is back.
  int age_ = 0;
  int ticks_run_ = 0;
  int ended_at_ = 0;
};

}  // namespace hairpin::race_instance
