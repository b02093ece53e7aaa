#include "core/replay/verify.hpp"

#include <algorithm>

namespace hairpin::replay {
namespace {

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

/// False if one of the inputs has no exact match in today's controls.
bool convert_from_format_1(InputRun& run, const physics::ControlScheme& scheme) {
  for (race::Input& input : run.inputs) {
    const auto converted = scheme.from_replay_format_1 == nullptr
                               ? input.controls
                               : scheme.from_replay_format_1(input.controls);
    if (!converted) {
      return false;
    }
    input.controls = *converted;
  }
  return true;
}

/// Format 1's checksums are over a save that is no longer written, so all that they stood for is
/// compared instead: every event, fact and sample. Converted controls may press one pedal where
/// the recording pressed both, so only the difference between the pedals counts.
bool shows_the_same(const Motion& recorded, const Motion& again) {
  const auto same_sample = [](Sample a, const Sample& b) {
    constexpr float rounding = 1.0F / 32;
    const float off = (a.throttle - a.brake) - (b.throttle - b.brake);
    a.throttle = b.throttle;
    a.brake = b.brake;
    return a == b && std::abs(off) <= rounding;
  };
  return recorded.events == again.events && recorded.changes == again.changes &&
         std::ranges::equal(recorded.frames, again.frames, [&](const Frame& a, const Frame& b) {
           return a.tick == b.tick && std::ranges::equal(a.racers, b.racers, same_sample);
         });
}

bool matches(const Replay& replay, const Segment& recorded, const Segment& again) {
  return replay.format_version == 1
             ? shows_the_same(replay.motion(recorded), replay.motion(again))
             : recorded.inputs == again.inputs && recorded.motion == again.motion;
}

Verdict rerun(const Replay& replay, std::shared_ptr<const track::Track> track) {
  race::Race race(std::move(track), replay.settings);
  SegmentWriter writer(race);
  SegmentEncoder encoder;
  RawSegment raw;
  for (const Segment& segment : replay.segments) {
    const double from = std::max(race.seconds(), 0.0);
    InputRun run = replay.inputs(segment);
    if (replay.format_version == 1 && !convert_from_format_1(run, race.control_scheme())) {
      return {Outcome::cannot_check,
              "The race used controls that this Hairpin cannot repeat exactly."};
    }
    const bool ran = run_segment(run, race, writer);
    writer.cut(race, raw);
    if (!ran || !matches(replay, segment, encoder.encode(raw))) {
      return {Outcome::mismatch,
              fmt::format("The recording parts from its own inputs between {:.1f} s and {:.1f} s.",
                          from, std::max(race.seconds(), 0.0))};
    }
  }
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
  if (!replay.results || replay.track_package.empty()) {
    return {Outcome::cannot_check, "The file was cut short: it lacks its results or its track."};
  }
  if (replay.ticks_per_second != physics::ticks_per_second ||
      replay.green_tick != race::countdown_ticks) {
    return {Outcome::mismatch, "The recording's clock is not that of its physics version."};
  }
  try {
    return rerun(replay, std::make_shared<const track::Track>(replay.track()));
  } catch (const Error& error) {
    return {Outcome::mismatch, fmt::format("The race cannot be run as recorded: {}", error.what())};
  }
}

}  // namespace hairpin::replay
