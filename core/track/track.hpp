#pragma once

#include <string>
#include <vector>

#include "core/track/road.hpp"
#include "core/track/terrain.hpp"

namespace hairpin::track {

inline constexpr int max_grid_slots = 32;

struct GridSlot {
  float behind = 0;  ///< m before the start line
  float offset = 0;  ///< m to the left of the centre line

  static void fields(auto& self, auto& visit) { visit(self.behind, self.offset); }
};

/// One way to race on a track: where it starts, and the gates to pass.
struct Event {
  std::string name = "race";
  std::string mode = "circuit";
  float start = 0;  ///< m along the road
  /// Metres past the start, rising. The last is the finish: on a closed road, one lap.
  std::vector<float> gates;
  std::vector<GridSlot> grid;  ///< Pole first.

  static void fields(auto& self, auto& visit) {
    visit(self.name, self.mode, self.start, self.gates, self.grid);
  }
};

/// Still water. It covers the land below its level, as far as that joins up with its middle.
struct Lake {
  Vec3 middle{0};  ///< m, on its surface

  static void fields(auto& self, auto& visit) { visit(self.middle); }
};

/// A place to race. Read-only once loaded, so many races can share one.
struct Track {
  std::string title;
  /// Added to a position, gives the coordinates of the file that the track was made from. It keeps
  /// map coordinates, which run to millions, out of single-precision physics.
  glm::dvec3 origin{0};
  Road road;
  Terrain terrain;
  std::vector<Event> events;  ///< The first is the default.
  GreyImage vegetation;       ///< How thickly trees grow, over the terrain's area.
  std::vector<Lake> lakes;

  std::string hash;          ///< Of all that the simulation reads. 64 hexadecimal digits.
  std::string scenery_hash;  ///< Of the rest.

  /// The nearest surface that is not overhead.
  Ground ground_below(Vec3 point) const;

  /// The event of that name, or the default if `name` is empty. Throws Error if there is none.
  const Event& event(std::string_view name) const;
};

/// Sets both hashes from the track's data.
void update_hashes(Track& track);

}  // namespace hairpin::track
