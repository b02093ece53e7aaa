#pragma once

// A race's scene, as the last part of a snapshot. A fact that has changed is sent whole, as its
// difference from how the race began, until the client is known to have it.

#include "core/race/race.hpp"
#include "core/wire/bits.hpp"

namespace hairpin::wire {

/// Each fact as of the latest snapshot, and when it last changed.
class FactSource {
 public:
  explicit FactSource(const race::Race& race);

  void capture(const race::Race& race, std::uint32_t snapshot);

 private:
  friend class FactWriter;

  struct Entry {
    race::Fact first;
    race::Fact latest;
    /// It starts at 1, so that a new connection is told every fact: it may hold some from a race
    /// that has since been wound back.
    std::uint32_t changed_in = 1;
  };

  std::vector<Entry> entries_;
};

/// Writes one connection's facts. Those that do not fit gain priority until they do.
class FactWriter {
 public:
  /// The facts that one snapshot held.
  struct Sent {
    std::array<std::uint16_t, 48> numbers{};
    std::size_t count = 0;
  };

  explicit FactWriter(const FactSource& source);

  /// Writes the facts for the client that follows `racer`, without allocating.
  void write(const race::Race& race, int racer, Sent& sent, BitWriter& write);
  void acknowledge(const Sent& sent, std::uint32_t snapshot);

 private:
  const FactSource* source_;
  std::vector<std::uint32_t> known_as_of_;
  std::vector<float> priorities_;
  std::vector<std::uint16_t> owed_;
};

/// `first` is the scene as the race began. Throws Error if they are malformed.
std::vector<race::NumberedFact> read_facts(const race::Scene& first, BitReader& read);

}  // namespace hairpin::wire
