#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "client/audio/volumes.hpp"
#include "client/input/aids.hpp"
#include "client/input/bindings.hpp"
#include "client/present/camera/camera_kind.hpp"
#include "client/present/hud/options.hpp"
#include "client/render/graphics.hpp"
#include "core/competition/weekend.hpp"
#include "core/race/paints.hpp"
#include "core/race/settings.hpp"

namespace hairpin::shell {

enum class Difficulty { easy, medium, hard, mixed };

inline constexpr std::array<std::string_view, 4> difficulty_names{"easy", "medium", "hard",
                                                                  "mixed"};

// Two choices of grid slot, besides the slots themselves, which count from 1.
inline constexpr int random_slot = -1;
inline constexpr int last_slot = 0;

inline constexpr int most_session_minutes = 60;
inline constexpr int most_weekend_races = 5;

/// The sessions of an offline weekend.
struct WeekendOptions {
  int practice_minutes = 0;    ///< 0 for no practice.
  int qualifying_minutes = 5;  ///< 0 for no qualifying.
  int races = 1;
  competition::GridRule later_grids = competition::GridRule::reverse;  ///< After the first race.
};

struct PracticeOptions {
  /// The car for each mode that events can name: a shipped car's id, or the path of a car's file. A
  /// mode that is missing has its default car.
  std::map<std::string, std::string, std::less<>> cars_by_mode;
  race::Weather weather = race::Weather::clear;
  bool damage = true;
  bool rubber_banding = false;
  race::TimeOfDay time;
  int cars = race::default_grid;  ///< Including the player's.
  int laps = race::default_laps;
  Difficulty difficulty = Difficulty::mixed;
  bool time_trial = false;
  bool reversed = false;
  bool own_ghost = true;  ///< A time trial shows the ghost of the player's best lap.
  std::uint32_t paint = race::paints.front().colour;
  std::string event = {};  ///< An event that the chosen track lacks means its first.
  int grid_slot = last_slot;
  WeekendOptions weekend = {};
};

struct HeadsetOptions {
  bool level_horizon = true;
  float vignette = 0.5F;  ///< 0 to 1
  int seat_up = 0;        ///< cm
  int seat_forward = 0;   ///< cm
};

inline constexpr int most_seat_travel = 30;  ///< cm, each way

/// What the game remembers between launches.
struct Preferences {
  std::string name;
  std::string server;
  std::string track;
  /// Tokens by `identity`, so that a player keeps one row on each leaderboard.
  std::map<std::string, std::string> tokens;
  input::Aids aids;
  PracticeOptions practice;
  std::string region;  ///< If the server has no such region, its default is used.
  render::Graphics graphics = render::Graphics();
  bool full_screen = false;
  present::HudOptions hud;
  present::CameraKind camera = present::CameraKind::chase;
  audio::Volumes volumes;
  bool voice_chat = false;
  float force_strength = 0.7F;  ///< 0 to 1
  bool force_reversed = false;  ///< Wheels differ in which way they take a force.
  bool has_raced = false;
  input::Bindings bindings = input::default_bindings();  ///< Saved in a file of their own.
  HeadsetOptions headset = {};
  std::string directory = {};  ///< The address of a directory of servers, as it was typed.

  static std::string identity(const std::string& server_url, const std::string& name, bool bot) {
    return server_url + (bot ? " autopilot " : " player ") + name;
  }
};

/// Reads settings.json and bindings.json in `folder`, with the defaults for a missing file. A
/// damaged file is set aside, never overwritten, and `notice` says so. Throws Error if one is from
/// a later release.
Preferences load_preferences(const std::filesystem::path& folder, std::string& notice);

/// Only their owner can read the files, since they hold tokens.
void save_preferences(Preferences preferences, const std::filesystem::path& folder);

}  // namespace hairpin::shell
