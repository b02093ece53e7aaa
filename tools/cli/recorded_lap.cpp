#include "tools/cli/recorded_lap.hpp"

#include "core/base/text.hpp"

namespace hairpin::cli {
namespace {

/// Paths and names may both hold colons, so the file is the longest prefix that exists.
std::pair<std::string, std::string> split_file_and_racer(const std::string& text) {
  std::error_code ignored;
  for (std::size_t end = text.size(); end > 0 && end != std::string::npos;
       end = text.rfind(':', end - 1)) {
    if (std::filesystem::exists(text.substr(0, end), ignored)) {
      return {text.substr(0, end), text.substr(std::min(end + 1, text.size()))};
    }
  }
  return {text.substr(0, text.rfind(':')), {}};
}

}  // namespace

RecordedLap load_lap(const std::string& file_and_racer, std::optional<int> number) {
  const auto [file, name] = split_file_and_racer(file_and_racer);
  RecordedLap best{file, replay::open_replay(file), 0, {}};
  const std::vector<race::Entrant>& entrants = best.replay.settings.entrants;
  const bool all_ai = std::ranges::all_of(entrants, &race::Entrant::ai);
  const int named = name.empty() ? -1 : replay::find_racer(best.replay, name);
  for (int racer = 0; racer < std::ssize(entrants); ++racer) {
    if (name.empty() ? entrants[racer].ai && !all_ai : racer != named) {
      continue;
    }
    const std::vector<replay::LapEnd>& laps = best.replay.index.laps[racer];
    for (int lap = 1; lap <= std::ssize(laps); ++lap) {
      const replay::LapEnd& end = laps[lap - 1];
      if ((number ? lap == number : end.unbroken) &&
          (best.lap.number == 0 || end.time_ms < best.lap.time_ms)) {
        best.racer = racer;
        best.lap = {lap, end.time_ms, end.unbroken, {}};
      }
    }
  }
  best.lap = replay::read_lap(best.replay, best.racer, best.lap.number).value_or(replay::Lap());
  if (best.lap.samples.empty()) {
    throw Error("In {}, {} {}.", file,
                name.empty() ? (all_ai ? "nobody completed" : "no player completed")
                             : excerpt(entrants[named].name) + " did not complete",
                number ? fmt::format("lap {}", *number) : "a lap without a reset or a pit stop");
  }
  return best;
}

track::NamedTrack load_venue(const std::string& track, std::span<const RecordedLap> laps) {
  if (track.empty() && laps.empty()) {
    throw Error("Name a track. See --help.");
  }
  track::NamedTrack venue =
      track.empty()
          ? track::NamedTrack{laps.front().replay.settings.track_name,
                              std::make_shared<const track::Track>(laps.front().replay.track()),
                              laps.front().replay.track_package()}
          : track::load_track(track::find_track(track));
  for (const RecordedLap& lap : laps) {
    if (lap.replay.settings.track_hash != venue.track->hash) {
      throw Error(
          "{} was raced on {}, which is not this version of {}. Leave the track out to use the "
          "replay's own.",
          lap.file, excerpt(lap.replay.settings.track_name), venue.name);
    }
  }
  return venue;
}

catalogue::CarPointer load_car(const std::string& car, std::span<const RecordedLap> laps,
                               std::string_view mode) {
  if (car.empty() && !laps.empty()) {
    return laps.front().replay.settings.cars[laps.front().entrant().car];
  }
  return catalogue::load_car(car.empty() ? std::string(race::mode_named(mode).default_car) : car);
}

}  // namespace hairpin::cli
