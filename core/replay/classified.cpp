#include "core/replay/classified.hpp"

namespace hairpin::replay {

std::vector<competition::Drive> drives_of(const Replay& replay) {
  std::vector<competition::Tally> tallies(replay.settings.entrants.size());
  for (const Segment& segment : replay.segments) {
    const InputRun run = replay.inputs(segment);
    competition::add_to_tallies(run.first_tick, run.inputs, read_events(segment.motion), tallies);
  }
  std::vector<competition::Drive> drives;
  drives.reserve(tallies.size());
  for (competition::Tally& tally : tallies) {
    drives.push_back({std::move(tally)});
  }
  return drives;
}

std::vector<race::Result> classified_results(const Replay& replay) {
  const race::Mode* mode = race::find_mode(replay.settings.mode);
  if (!replay.results || mode == nullptr || replay.physics_version != physics::version) {
    return replay.results.value_or(std::vector<race::Result>());
  }
  const std::vector<competition::Drive> drives = drives_of(replay);
  std::vector<race::Result> results;
  std::ranges::transform(competition::classify(*replay.results, drives, mode->against_the_clock),
                         std::back_inserter(results), &competition::ClassifiedResult::result);
  return results;
}

}  // namespace hairpin::replay
