#pragma once

#include <memory>
#include <vector>

#include "core/ai/driver.hpp"
#include "core/ai/fencer.hpp"
#include "core/ai/rover.hpp"

namespace hairpin::ai {

/// One guide for each of a race's cars; and, if the rain comes during the race, the same again for
/// each step by which the grip falls.
using Guides = std::vector<std::shared_ptr<const Guide>>;

/// `cache` is as for `lines_for`.
Guides make_guides(const track::Track& track, const rules::RaceSettings& settings,
                   const std::filesystem::path& cache = {});

/// A driver for every seat of one race, ready to take any wheel.
class Field {
 public:
  /// Works the guides out, which takes a moment on a long road.
  explicit Field(const rules::Race& race);
  Field(const rules::Race& race, Guides guides);

  void set_kind(DriverKind kind);

  /// Makes a driver stop in its box at the next chance.
  void call_in(int racer) { memories_[racer].pit_stop.call_in(); }

  /// As of the last tick that the AI drove this racer.
  const DriverMemory& driver(int racer) const { return memories_[racer]; }

  sim::Controls drive(const rules::Race& race, int racer);

  /// Sets the inputs of the AI entrants and of any that are marked `by_ai`, and leaves the others.
  void drive_fillers(const rules::Race& race, std::span<rules::Input> inputs);

  /// The drivers' memories, to keep beside a saved race.
  Bytes save() const;
  void save(Bytes& bytes) const;  ///< Replaces their contents.
  void restore(ByteView bytes);

 private:
  void restore_rovers(ByteView bytes);
  void look(const rules::Race& race);
  sim::Controls decide(const rules::Race& race, int racer);

  Guides guides_;
  std::size_t first_guide_ = 0;  ///< Of those for the present grip.
  std::vector<Sighting> sightings_;
  std::vector<DriverMemory> memories_;
  std::vector<RoverMemory> rovers_;                     ///< Only in open country.
  std::optional<std::array<FencerMemory, 2>> fencers_;  ///< Only in a duel.
  track::Pathfinder finder_;
};

/// Each from 0 to 1.
struct SkillRange {
  float lowest = 0.3F;
  float highest = 0.9F;
};

/// Puts AI drivers of varied skill and temper ahead of the entrants that `settings` has, until
/// there are `grid` in all, and gives a colour to everyone whose colour is 0. The AI drives the
/// first car.
void fill_grid(rules::RaceSettings& settings, int grid, SkillRange skills = {});

}  // namespace hairpin::ai
