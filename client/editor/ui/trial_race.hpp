#pragma once

// The race that the editor shows on the grid, and runs in a test drive.

#include "client/present/stage.hpp"
#include "client/shell/launch_options.hpp"
#include "client/shell/practice_settings.hpp"
#include "client/shell/preferences.hpp"

namespace hairpin::editor {

struct TrialOptions {
  shell::PracticeOptions practice;
  std::string car;  ///< If it does not suit the event's mode, the mode's default is used.
};

/// The options for a race in `event`, from the command line and the player's preferences.
TrialOptions trial_options(const track::Event& event, const shell::LaunchOptions& launch,
                           const shell::Preferences& preferences);

race::Settings trial_settings(const present::Stage& stage, const TrialOptions& options);

}  // namespace hairpin::editor
