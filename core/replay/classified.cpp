#include "core/replay/classified.hpp"

namespace hairpin::replay {

std::vector<competition::Drive> drives_of(const Replay& replay) {
  std::vector<competition::Tally> tallies(replay.settings.entrants.size());
  replay.for_each_segment(Detail::events, [&](const Segment& segment) {
    competition::add_to_tallies(segment.run.first_tick, segment.run.inputs, segment.motion.events,
                                tallies);
  });
  std::vector<competition::Drive> drives;
  drives.reserve(tallies.size());
  for (competition::Tally& tally : tallies) {
    drives.push_back({std::move(tally)});
  }
  return drives;
}

std::vector<race::Result> classified_results(const Replay& replay) {
  const race::Mode* mode = race::find_mode(replay.settings.mode);
  if (!replay.results || mode == nullptr || !replay.index.has_inputs) {
    return replay.results.value_or(std::vector<race::Result>());
  }
  const std::vector<competition::Drive> drives = drives_of(replay);
  std::vector<race::Result> results;
  std::ranges::transform(
      competition::classify(*replay.results, drives, replay.settings.against_the_clock()),
      std::back_inserter(results), &competition::ClassifiedResult::result);
  return results;
}

}  // namespace hairpin::replay
