#pragma once

#include <optional>

#include "core/ai/field.hpp"
#include "core/wire/snapshot.hpp"
#include "services/race_instance/archive.hpp"
#include "services/race_instance/input_buffer.hpp"

namespace hairpin::race_instance {

inline constexpr int token_lifetime_seconds = 60;

/// Everything that a race needs, prepared away from the simulation thread.
struct RaceOrder {
  std::string id;
  std::shared_ptr<const track::Track> track;
  rules::RaceSettings settings;
  ai::Guides guides;
  std::vector<std::string> player_ids;  ///< By seat; empty for the AI's.
  std::optional<Resumption> resumed = {};
};

/// One race as a server runs it: it waits for its players, takes their inputs, drives the empty
/// seats, and records it all. It knows nothing of addresses or keys.
class HostedRace {
 public:
  HostedRace(const RaceOrder& order, Archivist& archivist, Archive::Report report);

  /// A player has connected, for the first time or again.
  void welcome(int seat);
  void receive(int seat, const wire::InputMessage& inputs) {
    seats_[seat].inputs.receive(inputs, race_.tick());
  }

  /// One tick of the server's clock.
  void tick();

  /// Unless it is over, it stops where it is and falls silent, for another instance to carry on.
  void suspend() { suspended_ = phase_ != wire::Phase::over; }

  bool snapshot_due() const { return age_ % wire::ticks_per_snapshot == 0 && !suspended_; }
  const wire::SnapshotSource& snapshots() const { return snapshots_; }
  /// For the player or a spectator of `racer`.
  wire::SnapshotHeader header_for(int racer) const;

  /// True once the players have had time to hear that it is over, or if it has been discarded.
  bool spent() const;

  const rules::Race& race() const { return race_; }
  const std::shared_ptr<Archive>& archive() const { return archive_; }

 private:
  struct Seat {
    InputBuffer inputs;
    bool awaited = false;  ///< Its player has yet to connect.
  };

  void step();
  void wait_for_players();
  void wait_to_resume();

  rules::Race race_;
  ai::Field field_;
  replay::SegmentWriter segment_;
  std::shared_ptr<Archive> archive_;
  wire::SnapshotSource snapshots_;
  std::vector<Seat> seats_;
  std::vector<rules::Input> inputs_;
  wire::Phase phase_ = wire::Phase::waiting;
  bool attended_ = false;
  bool suspended_ = false;
  int resume_in_;  ///< Ticks, which count down once a player is back.
  int age_ = 0;
  int ended_at_ = 0;
};

}  // namespace hairpin::race_instance
