#include "core/replay/verify.hpp"

#include "core/replay/segment_writer.hpp"

namespace hairpin::replay {
namespace {

/// The recording parts from its own inputs.
class Divergence : public Error {
 public:
  Divergence(double from, double to)
      : Error("The recording parts from its own inputs between {:.1f} s and {:.1f} s.", from, to) {}
};

/// Steps `race` through one segment's inputs. False if they cannot be this race's next inputs.
bool run_segment(const InputRun& run, race::Race& race, SegmentWriter& writer) {
  if (run.first_tick != race.tick()) {
    return false;
  }
  const std::size_t racers = race.racer_count();
  for (std::span rest(run.inputs); !rest.empty(); rest = rest.subspan(racers)) {
    if (rest.size() < racers || race.over()) {
      return false;
    }
    const auto events = race.step(rest.first(racers));
    writer.add(race, rest.first(racers), events);
  }
  return true;
}

Verdict rerun(const Replay& replay, std::shared_ptr<const track::Track> track) {
  race::Race race(std::move(track), replay.settings);
  SegmentWriter writer(race);
  RawSegment raw;
  Bytes checksum;
  replay.for_each_segment(Detail::all, [&](const Segment& segment) {
    const double from = std::max(race.seconds(), 0.0);
    const bool ran = run_segment(segment.run, race, writer);
    writer.cut(race, raw);
    if (!ran || seal(raw, checksum, segment.precision) != segment) {
      throw Divergence(from, std::max(race.seconds(), 0.0));
    }
    checksum = segment.checksum;
  });
  if (replay.results != race::results_of(race)) {
    return {Outcome::mismatch, "The recorded results are not those that the inputs give."};
  }
  Verdict verdict;
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    verdict.standings.push_back(race.standing(racer));
  }
  return verdict;
}

}  // namespace

std::string_view name_of(Outcome outcome) {
  constexpr std::array<std::string_view, 3> names{"verified", "mismatch", "cannot_check"};
  return names.at(static_cast<std::size_t>(outcome));
}

Verdict verify(const Replay& replay) {
  if (replay.physics_version != physics::version) {
    return {
        Outcome::cannot_check,
        fmt::format("The race was run with physics version {}, and this Hairpin has version {}.",
                    replay.physics_version, physics::version)};
  }
  if (!replay.index.has_inputs) {
    return {Outcome::cannot_check, "The replay holds no inputs, so it can only be watched."};
  }
  if (!replay.results || !replay.track_chunk) {
    return {Outcome::cannot_check, "The file was cut short: it lacks its results or its track."};
  }
  if (replay.ticks_per_second != physics::ticks_per_second ||
      replay.green_tick != race::countdown_ticks) {
    return {Outcome::mismatch, "The recording's clock is not that of its physics version."};
  }
  try {
    replay.check_intact();
    return rerun(replay, std::make_shared<const track::Track>(replay.track()));
  } catch (const Divergence& divergence) {
    return {Outcome::mismatch, divergence.what()};
  } catch (const Error& error) {
    return {Outcome::mismatch, fmt::format("The race cannot be run as recorded: {}", error.what())};
  }
}

}  // namespace hairpin::replay
