#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "core/ai/drivers.hpp"

namespace hairpin::ai {

/// Works out what the mode's AI needs to know of a track, which takes a moment on a long road.
/// There is one guide for each of the race's cars; and, if rain comes during the race, the same
/// again for each step by which the grip falls. `cache` is as for `lines_for`.
Guides make_guides(const track::Track& track, const race::Settings& settings,
                   const std::filesystem::path& cache = {});

/// The AI of one race, in any mode, ready to take any racer's controls.
class Field {
 public:
  explicit Field(const race::Race& race);
  Field(const race::Race& race, Guides guides);

  void set_kind(DriverKind kind) { drivers_->set_kind(kind); }
  void call_in(int racer) { drivers_->call_in(racer); }
  DriverMemory driver(int racer) const { return drivers_->report(racer); }

  physics::PackedControls drive(const race::Race& race, int racer);

  /// Sets the inputs of the AI entrants and of any in a race that are marked `by_ai`, and leaves
  /// the others.
  void drive_fillers(const race::Race& race, std::span<race::Input> inputs);

  /// The drivers' memories, to keep beside a saved race.
  Bytes save() const;
  void save(Bytes& bytes) const;  ///< Replaces the contents of `bytes`.
  void restore(ByteView bytes) { drivers_->restore(bytes, *guides_.front()); }

 private:
  void look(const race::Race& race);
  physics::PackedControls decide(const race::Race& race, int racer);

  Guides guides_;
  std::size_t first_guide_ = 0;  ///< The first of those for the present grip.
  std::unique_ptr<Drivers> drivers_;
};

/// Each is from 0 to 1.
struct SkillRange {
  float lowest = 0.3F;
  float highest = 0.9F;
};

/// `matched` is the range for the level of that name.
SkillRange skills_for(race::AiLevel level, SkillRange matched = {});

/// AI drivers of varied skill and temper, with no ids or colours. A larger count for the same seed
/// only adds to the end, so a weekend keeps its rivals as players come and go.
std::vector<race::Entrant> make_rivals(std::uint32_t seed, int count, SkillRange skills = {});

/// Enters AI drivers of varied skill and temper until there are `count` entrants, and gives a
/// colour to everyone whose colour is 0. They drive the first car, and go ahead of the others both
/// on the grid and in the list of entrants.
void fill_grid(race::Settings& settings, int count, SkillRange skills = {});

}  // namespace hairpin::ai
