#pragma once

#include "client/present/stage.hpp"
#include "client/shell/preferences.hpp"

namespace hairpin::shell {

/// An offline race, with the player last on the grid.
rules::RaceSettings practice_settings(const present::Stage& stage, const std::string& name,
                                      const std::string& mode, const sim::CarFile& car,
                                      const PracticeOptions& options);

}  // namespace hairpin::shell
