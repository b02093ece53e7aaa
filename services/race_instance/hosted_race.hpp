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

  bool snapshot_due() const { return age_ % wire::ticks_per_snapshot == 0; }
  const wire::SnapshotSource& snapshots() const { return snapshots_; }
  /// For the player or a spectator of `racer`.
  wire::SnapshotHeader header_for(int racer) const;

  /// True once the players have had time to hear that it is over, or if none ever came.
  bool spent() const;

  const rules::Race& race() const { return race_; }

 private:
  struct Seat {
    InputBuffer inputs;
    bool awaited = false;  ///< Its player has yet to connect.
  };

  void step();
  bool deserted() const;

  rules::Race race_;
  ai::Field field_;
  replay::SegmentWriter segment_;
  std::shared_ptr<Archive> archive_;
  wire::SnapshotSource snapshots_;
  std::vector<Seat> seats_;
  std::vector<rules::Input> inputs_;
  wire::Phase phase_ = wire::Phase::waiting;
  bool attended_ = false;
  int age_ = 0;
  int ended_at_ = 0;
};

}  // namespace hairpin::race_instance
