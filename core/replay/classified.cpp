#include "core/replay/classified.hpp"

namespace hairpin::replay {

std::vector<rules::Drive> drives_of(const Replay& replay) {
  std::vector<rules::Tally> tallies(replay.settings.entrants.size());
  for (const Segment& segment : replay.segments) {
    const InputRun run = read_input_run(segment.inputs);
    rules::add_to_tallies(run.first_tick, run.inputs, read_events(segment.motion), tallies);
  }
  std::vector<rules::Drive> drives;
  drives.reserve(tallies.size());
  for (rules::Tally& tally : tallies) {
    drives.push_back({std::move(tally)});
  }
  return drives;
}

std::vector<rules::Result> classified_results(const Replay& replay) {
  if (!replay.results || replay.physics_version != sim::physics_version) {
    return replay.results.value_or(std::vector<rules::Result>());
  }
  const std::vector<rules::Drive> drives = drives_of(replay);
  if (std::ranges::any_of(*replay.results, [&](const rules::Result& result) {
        return result.racer >= std::ssize(drives);
      })) {
    throw Error("The replay is damaged: its results have a racer who was not on the grid.");
  }
  std::vector<rules::Result> results;
  std::ranges::transform(rules::classify(*replay.results, drives, replay.settings.time_trial()),
                         std::back_inserter(results), &rules::ClassifiedResult::result);
  return results;
}

}  // namespace hairpin::replay
