#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "client/input/driving.hpp"
#include "client/render/graphics.hpp"
#include "core/rules/race_settings.hpp"

namespace hairpin::app {

struct PracticeOptions {
  std::string car;  ///< A shipped car's name, or a car's file. Empty for the default.
  rules::Weather weather = rules::Weather::clear;
  bool damage = true;
  bool rubber_banding = false;
  rules::TimeOfDay time;           ///< From the command line, and not kept.
  int cars = rules::default_grid;  ///< Likewise.
};

/// What the game remembers between launches.
struct Preferences {
  std::string name;
  std::string server;
  std::string track;
  /// Tokens by `identity`, so that a player keeps one row on each board.
  std::map<std::string, std::string> tokens;
  input::Aids aids;
  PracticeOptions practice;
  std::string region;  ///< Empty, or one that the server lacks: its default.
  render::Graphics graphics = render::Graphics();

  static std::string identity(const std::string& server_url, const std::string& name, bool bot) {
    return server_url + (bot ? " autopilot " : " player ") + name;
  }
};

/// The defaults if there is no file. A damaged one is set aside, never overwritten, and `notice`
/// says so. Throws Error if the file is from a later release.
Preferences load_preferences(const std::filesystem::path& file, std::string& notice);

/// Readable only by its owner, since it holds tokens.
void save_preferences(const Preferences& preferences, const std::filesystem::path& file);

}  // namespace hairpin::app
