#pragma once

#include <vector>

#include "client/shell/launch_options.hpp"

namespace hairpin::shell {

struct PlayReport {
  std::vector<double> frame_ms;      ///< Of each frame of a race.
  std::vector<double> frame_cpu_ms;  ///< Of all threads.
  int most_draw_calls = 0;
  std::string race_id;  ///< Of the last online race.
};

/// Opens the window and runs the game until it is closed. Throws Error if it cannot start.
PlayReport play(const LaunchOptions& options);

}  // namespace hairpin::shell
