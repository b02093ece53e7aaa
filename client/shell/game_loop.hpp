#pragma once

#include <functional>
#include <vector>

#include "client/shell/launch_options.hpp"

namespace hairpin::shell {

struct Context;

struct PlayReport {
  std::vector<double> frame_ms;      ///< The length of each frame of a race or a replay.
  std::vector<double> frame_cpu_ms;  ///< The processor time of all threads in those frames.
  int most_draw_calls = 0;
  std::string race_id;  ///< The last online race's.
};

/// Opens the window, has `open_first_screen` push a screen, and runs the game until it is closed.
/// Throws Error if the game cannot start.
PlayReport play(const LaunchOptions& options,
                const std::function<void(Context&)>& open_first_screen);

}  // namespace hairpin::shell
