#include "client/shell/offline_series.hpp"

#include "client/present/hud/session_clock.hpp"

namespace hairpin::shell {

race::Settings OfflineSeries::next_settings(const present::Stage& stage) const {
  const competition::SessionPlan& plan = next_round().plan;
  PracticeOptions wanted = options;
  wanted.event = next_round().event;
  wanted.laps = plan.laps > 0 ? plan.laps : options.laps;
  race::Settings settings = practice_settings(stage, player, {}, car, wanted);
  if (!entrants.empty()) {
    settings.entrants = entrants;  // The ids, and so the grid's, are the same in every round.
  }
  race::set_session(settings, {plan.kind, plan.seconds});
  settings.options.rubber_banding = options.rubber_banding && !settings.against_the_clock();
  settings.grid = competition::grid_for(plan.grid, settings.grid, results, settings.seed);
  return settings;
}

void OfflineSeries::record(const race::Race& race) {
  entrants = race.settings().entrants;
  results.push_back({race.settings().session.kind, race::results_of(race)});
}

int OfflineSeries::player_place() const {
  const auto standings = competition::standings_after(results);
  if (standings.empty()) {
    return 0;
  }
  const race::EntrantId own = std::ranges::find(entrants, false, &race::Entrant::ai)->id;
  return static_cast<int>(std::ranges::find(standings, own, &competition::EntrantPoints::entrant) -
                          standings.begin()) +
         1;
}

std::string OfflineSeries::round_title(std::size_t round) const {
  const auto is_race = [](const Round& each) { return each.plan.kind == race::SessionKind::race; };
  const auto races = std::ranges::count_if(rounds, is_race);
  if (!is_race(rounds.at(round)) || races == 1) {
    return present::session_title(rounds.at(round).plan.kind);
  }
  return fmt::format("Race {} of {}",
                     std::ranges::count_if(std::span(rounds).first(round + 1), is_race), races);
}

std::vector<Round> weekend_rounds(const PracticeOptions& options, bool is_timed) {
  using competition::GridRule;
  using race::SessionKind;
  const WeekendOptions& weekend = options.weekend;
  std::vector<Round> rounds;
  for (const auto& [kind, minutes] : {std::pair(SessionKind::practice, weekend.practice_minutes),
                                      {SessionKind::qualifying, weekend.qualifying_minutes}}) {
    if (is_timed && minutes > 0) {
      rounds.push_back({{}, options.event, {.kind = kind, .seconds = 60 * minutes}});
    }
  }
  const GridRule first =
      is_timed && weekend.qualifying_minutes > 0 ? GridRule::qualifying : GridRule::manual;
  for (int race = 0; race < weekend.races; ++race) {
    rounds.push_back({{}, options.event, {.grid = race == 0 ? first : weekend.later_grids}});
  }
  return rounds;
}

}  // namespace hairpin::shell
