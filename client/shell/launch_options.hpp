#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include "client/render/graphics.hpp"
#include "core/race/options.hpp"

namespace hairpin::shell {

/// What the command line asked for.
struct LaunchOptions {
  std::string server;  ///< Empty: the last one used.
  bool offline = false;
  std::string track;
  std::string mode;
  std::string event;
  std::string car;                       ///< For practice. Empty: the last one used.
  std::optional<race::Weather> weather;  ///< For practice.
  std::optional<race::TimeOfDay> time;   ///< For practice.
  bool reversed = false;                 ///< For practice.
  std::string region;                    ///< Empty: the last one used.
  int laps = 0;                          ///< 0: the default.
  bool autopilot = false;
  std::optional<std::string> watch;  ///< A race's id; empty for any.
  std::filesystem::path replay;
  bool menus = false;
  bool narrate = false;
  bool draw_on_demand = false;  ///< Draw only new screens and screenshots.
  bool debug_overlay = false;
  std::optional<render::Quality> quality;  ///< If empty, the settings decide.
  std::string effects;                     ///< Effects to switch on or off, against the preset.
  std::optional<int> cars;                 ///< For practice.
  std::filesystem::path gallery;   ///< If set, the gallery is drawn into this folder instead.
  std::vector<std::string> views;  ///< The gallery's views to draw. Empty for all.
  glm::ivec2 size{1280, 720};
  int frames = 0;  ///< 0: no limit.
  std::filesystem::path screenshot;
  std::filesystem::path edit;  ///< A track's folder, to open in the editor in place of the game.
  bool xr = false;

  /// Whether the game goes straight to one race, and exits after it.
  bool unattended() const { return (autopilot || frames > 0 || watch) && !menus; }
  /// Whether a time trial goes on until the player leaves it.
  bool has_endless_trials() const { return laps == 0 && !unattended(); }
};

}  // namespace hairpin::shell
