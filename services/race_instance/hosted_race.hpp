#pragma once

#include <optional>

#include "core/ai/field.hpp"
#include "core/replay/recorder.hpp"
#include "core/rules/results.hpp"
#include "core/wire/snapshot.hpp"
#include "services/race_instance/input_buffer.hpp"

namespace hairpin::race_instance {

/// Everything that a race needs, prepared away from the simulation thread.
struct RaceOrder {
  std::string id;
  std::shared_ptr<const track::Track> track;
  rules::RaceSettings settings;
  ai::Guides guides;
};

struct RaceReport {
  std::vector<rules::Result> results;
  std::vector<rules::Standing> standings;  ///< By seat.
  Bytes recording;
};

/// One race as a server runs it: it waits for its players, takes their inputs, drives the empty
/// seats, and records it all. It knows nothing of addresses or keys.
class HostedRace {
 public:
  explicit HostedRace(RaceOrder order);

  void receive(int seat, const wire::InputMessage& inputs);

  /// One tick of the server's clock. Returns the report on the tick that the race ends.
  std::optional<RaceReport> tick();

  bool snapshot_due() const { return age_ % wire::ticks_per_snapshot == 0; }
  void write_snapshot(int seat, Bytes& message);

  /// True once the players have had time to hear that it is over.
  bool spent() const;

  const rules::Race& race() const { return race_; }

 private:
  struct Seat {
    InputBuffer inputs;
    wire::SnapshotWriter snapshots;
    std::optional<int> heard_at;  ///< `age_` at the player's last message.
  };

  bool everyone_is_here() const;

  rules::Race race_;
  ai::Field field_;
  replay::Recorder recorder_;
  std::vector<Seat> seats_;
  std::vector<rules::Input> inputs_;
  wire::Phase phase_ = wire::Phase::waiting;
  int age_ = 0;
  int ended_at_ = 0;
};

}  // namespace hairpin::race_instance
