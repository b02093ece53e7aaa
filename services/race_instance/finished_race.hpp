#pragma once

// Turns the end of a race into the record that the leaderboard stores.

#include <hairpin/v1/leaderboard.pb.h>
#include <hairpin/v1/race_instance.pb.h>

#include "services/race_instance/race_recorder.hpp"

namespace hairpin::race_instance {

v1::FinishedRace finished_race(const v1::CreateRaceRequest& request, const race::Settings& settings,
                               RaceReport report);

v1::SessionOutcome outcome_of(const v1::RaceRecord& race, const race::Settings& settings);

}  // namespace hairpin::race_instance
