#pragma once

#include "client/shell/launch_options.hpp"

namespace hairpin::shell {

std::vector<std::string> gallery_views();

/// Writes VIEW.png for each view that is asked for, and returns their paths. All but "circuit",
/// which shows the options' track, are of a shipped one.
std::vector<std::string> draw_gallery(const LaunchOptions& options);

}  // namespace hairpin::shell
