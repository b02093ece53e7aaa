#pragma once

#include "client/present/stage.hpp"
#include "client/shell/preferences.hpp"

namespace hairpin::shell {

/// An offline race, with the player in the grid slot that they have chosen.
race::Settings practice_settings(const present::Stage& stage, const std::string& name,
                                 const std::string& mode, const catalogue::CarPointer& car,
                                 const PracticeOptions& options);

}  // namespace hairpin::shell
