#pragma once

namespace hairpin::shell {

/// screens.cpp has the name and the layout of each.
enum class Screen {
  menu,
  play,
  offline,
  garage,
  leaderboard,
  replays,
  profile,
  server,
  rooms,
  group,
  settings,
  driving,
  display,
  graphics,
  sound,
  controls,
  binding,
  listening,
  loading,
  queue,
  race,
  paused,
  players,
  results,
  theatre,
  form,
  problem,
  shop,
  headset,
  duel_controls,
};

}  // namespace hairpin::shell
