#include "client/shell/practice_settings.hpp"

#include "core/maths/random.hpp"

namespace hairpin::shell {
namespace {

ai::SkillRange skills_for(Difficulty difficulty) {
  constexpr std::array<ai::SkillRange, 4> ranges{{{0, 0.25F}, {0.35F, 0.65F}, {0.8F, 1}, {}}};
  return ranges.at(static_cast<std::size_t>(difficulty));
}

/// The player starts at the back until this moves them.
void move_player_to(int slot, race::Settings& settings) {
  race::Grid& grid = settings.grid;
  const auto slots = static_cast<int>(grid.size());
  if (slot != last_slot) {
    const int index =
        slot == random_slot ? Random(~settings.seed).below(slots) : std::min(slot, slots) - 1;
    std::rotate(grid.begin() + index, grid.end() - 1, grid.end());
  }
}

}  // namespace

race::Settings practice_settings(const present::Stage& stage, const std::string& name,
                                 const std::string& mode, const catalogue::CarPointer& car,
                                 const PracticeOptions& options) {
  race::Settings settings =
      present::offline_settings(stage, {.car = car,
                                        .name = name,
                                        .paint = options.paint,
                                        .event = options.event,
                                        .mode = mode,
                                        .weather = options.weather,
                                        .time = options.time,
                                        .laps = options.laps,
                                        .racers = options.cars,
                                        .skills = skills_for(options.difficulty)});
  settings.options.damage = options.damage;
  settings.options.rubber_banding = options.rubber_banding;
  move_player_to(options.grid_slot, settings);
  return settings;
}

}  // namespace hairpin::shell
