#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/maths/geometry.hpp"

namespace hairpin::track {

inline constexpr int max_grid_slots = 32;

struct GridSlot {
  float behind = 0;  ///< m before the start line
  float offset = 0;  ///< m to the left of the centre line
  float turn = 0;    ///< rad to the left. Only in open country.

  static void fields(auto& self, auto& visit) { visit(self.behind, self.offset); }
};

/// What decides an event.
enum class Goal : std::uint8_t { time, score, none };
inline constexpr std::array<std::string_view, 3> goal_names{"time", "score", "none"};

constexpr std::string_view name_of(Goal goal) {
  return goal_names.at(static_cast<std::size_t>(goal));
}

/// A gate to pass in open country.
struct Checkpoint {
  Vec3 position{0};    ///< m, on the ground
  float radius = 0;    ///< m from its middle to each post
  Vec2 forward{1, 0};  ///< The direction in which it is passed, of length 1.
};

/// One way to race on a track: where it starts, and the gates to pass.
struct Event {
  std::string name = "race";
  std::string mode = "circuit";
  float start = 0;  ///< m along the road
  /// The gates' distances past the start in metres, in rising order. The last is the finish, which
  /// on a closed road is one lap. In open country they are measured in straight lines, and an event
  /// with no checkpoints has one gate at 0.
  std::vector<float> gates;
  std::vector<GridSlot> grid;  ///< Pole position comes first.

  // The remaining fields apply only in open country.
  std::string title = {};
  Goal goal = Goal::time;
  int seconds = 0;     ///< The time limit. If it is 0, the mode decides.
  Vec2 start_line{0};  ///< m, the middle of the line
  float heading = 0;   ///< rad from east, over the start line
  std::vector<Checkpoint> checkpoints = {};

  Vec2 forward() const { return {maths::cos(heading), maths::sin(heading)}; }
  Vec2 place_of(const GridSlot& slot) const {
    return start_line - forward() * slot.behind + left_of(forward()) * slot.offset;
  }
  /// Where the leg to a checkpoint begins.
  Vec2 before(int checkpoint) const {
    return checkpoint == 0 ? start_line : Vec2(checkpoints[checkpoint - 1].position);
  }

  static void fields(auto& self, auto& visit) {
    visit(self.name, self.mode, self.start, self.gates, self.grid);
  }
};

}  // namespace hairpin::track
