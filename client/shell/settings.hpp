#pragma once

#include "client/shell/launch_options.hpp"
#include "client/shell/preferences.hpp"

namespace hairpin::shell {

inline constexpr std::string_view default_name = "Guest";

/// The player's preferences with the command line laid over them, and the saving of them.
class Settings {
 public:
  /// Reads the player's files. Throws Error if they are from a later release, or if the options
  /// name a server badly.
  explicit Settings(const LaunchOptions& options);

  Preferences& preferences() { return preferences_; }
  /// Says which files were damaged and set aside. Usually empty.
  const std::string& notice() const { return notice_; }

  /// The graphics in use. What the command line asks for is not saved.
  const render::Graphics& graphics() const { return graphics_; }
  void set_graphics(const render::Graphics& graphics) {
    preferences_.graphics = graphics_ = graphics;
  }

  /// A failure is printed, but stops nobody playing.
  void save() const;

 private:
  std::string notice_;
  Preferences preferences_;
  render::Graphics graphics_;
  /// An unattended run goes by the command line alone, so that it is the same for everyone. The
  /// player's own track and practice options wait here, to be saved as they were.
  std::optional<std::pair<std::string, PracticeOptions>> set_aside_;
};

}  // namespace hairpin::shell
