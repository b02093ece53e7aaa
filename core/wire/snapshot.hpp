#pragma once

// What the server tells one client, 20 times a second. It is not a save: one racer is exact, and
// the others are rounded, as many as fit. Each is sent as its difference from what the client is
// known to have.

#include <vector>

#include "core/wire/facts.hpp"
#include "core/wire/rounded_racer.hpp"

namespace hairpin::wire {

inline constexpr int ticks_per_snapshot = 3;
/// A baseline is one of this many latest snapshots.
inline constexpr std::uint32_t snapshots_kept = 32;

enum class Phase : std::uint8_t { waiting, running, over };

struct SnapshotHeader {
  Phase phase = Phase::waiting;
  std::int32_t tick = 0;
  std::int32_t last_tick = 0;        ///< When the race ends for anyone still running.
  std::int32_t inputs_received = 0;  ///< One past the newest tick that the server has input for.
  std::uint8_t wanted_lead = 0;      ///< Inputs that it would like to have waiting, in quarters.
  std::uint8_t racer = 0;      ///< The exact one: the player's own, or whom a spectator follows.
  std::uint8_t resume_in = 0;  ///< Ticks until a race that has moved, and is waiting, goes on.

  static void fields(auto& self, auto& visit) {
    visit(self.phase, self.tick, self.last_tick, self.inputs_received, self.wanted_lead, self.racer,
          self.resume_in);
  }
};

struct Snapshot {
  SnapshotHeader header;
  Cloned<physics::Body> body;
  race::Standing standing;
  std::vector<OtherRacer> others;
  std::vector<race::RaceEvent> events;  ///< Each comes once, and in order.
  std::vector<race::NumberedFact> facts = {};
};

/// What all the snapshots of one race are made from: its latest moments, rounded, and its events.
/// It allocates only when it is made.
class SnapshotSource {
 public:
  explicit SnapshotSource(const race::Race& race);

  void add(std::span<const race::RaceEvent> events);
  /// Begins the next snapshot.
  void capture(const race::Race& race);

 private:
  friend class SnapshotWriter;
  static constexpr std::uint32_t events_kept = 1024;

  const RoundedRacer& rounded(std::uint32_t number, int racer) const {
    return rounded_[number % snapshots_kept * racers_ + racer];
  }

  /// A racer's latest figures, against the one `age` snapshots before. Clients on like links share
  /// it.
  const BitWriter& difference(int racer, std::uint32_t age) const;

  struct Difference {
    std::uint32_t number = 0;
    std::uint32_t age = 0;
    BitWriter bits;
  };
  static constexpr std::uint32_t differences_kept = 4;  ///< For each racer.

  std::size_t racers_;
  std::size_t exact_bytes_;
  std::uint32_t number_ = 0;  ///< The latest snapshot's, from 1.
  std::array<int, snapshots_kept> ticks_{};
  std::vector<RoundedRacer> rounded_;
  mutable std::vector<Difference> differences_;
  std::vector<race::RaceEvent> events_;
  std::uint32_t event_count_ = 0;
  FactSource facts_;
};

/// Writes one connection's snapshots. Racers that do not fit gain priority until they do, the
/// nearer ones faster; events repeat until they are acknowledged.
class SnapshotWriter {
 public:
  /// The writer sends only the events from now on.
  explicit SnapshotWriter(const SnapshotSource& source);

  /// Replaces the contents of `message` with the source's latest snapshot, without allocating.
  void write(const race::Race& race, const SnapshotHeader& header, Bytes& message);

  /// The client has read this snapshot. A number that is old or was never sent is ignored.
  void acknowledge(std::uint32_t number);

 private:
  struct Sent {
    std::uint32_t number = 0;
    std::uint32_t racers = 0;  ///< A bit for each of the others in it.
    std::uint32_t events_end = 0;
    FactWriter::Sent facts;
    Bytes exact;
  };

  std::uint32_t age_of(std::uint32_t baseline) const;
  void write_events(const race::Mode& mode, const SnapshotHeader& header, Sent& sent,
                    BitWriter& write) const;
  void write_others(const race::Race& race, int own, Sent& sent, BitWriter& write);

  const SnapshotSource* source_;
  std::array<Sent, snapshots_kept> sent_;
  std::uint32_t acknowledged_ = 0;
  std::uint32_t events_acknowledged_;
  std::array<std::uint32_t, race::max_racers> baselines_{};
  std::array<float, race::max_racers> priorities_{};
  FactWriter facts_;
};

class SnapshotReader {
 public:
  /// Empty if a newer one has been read. `race` is the reader's copy of the race. Throws Error, and
  /// is unchanged, for a malformed message.
  std::optional<Snapshot> read(ByteView message, const race::Race& race);

  /// The number to acknowledge; 0 until one has been read.
  std::uint32_t newest() const { return newest_; }

 private:
  struct Received {
    std::uint32_t number = 0;
    int tick = 0;
    Bytes exact;
    std::vector<RoundedRacer> racers;
  };

  const Received* baseline(std::uint32_t number, std::uint32_t age) const;

  std::array<Received, snapshots_kept> received_;
  std::uint32_t newest_ = 0;
  std::uint32_t next_event_ = 0;
  std::optional<race::Scene> first_scene_;
};

}  // namespace hairpin::wire
