#pragma once

#include <map>
#include <set>

#include "client/netcode/replayed_sprints.hpp"
#include "client/netcode/scene_history.hpp"
#include "client/netcode/timing.hpp"
#include "core/replay/replay.hpp"
#include "core/track/track_folder.hpp"

namespace hairpin::netcode {

/// Shows any moment of a replay, from its poses and events alone: no physics is run, so it plays
/// whatever has changed since. What a replay does not hold, such as the slip of a tyre, is guessed.
class ReplayPlayer {
 public:
  /// Reads it through once, and after that only the part that is shown. Throws Error if it is
  /// damaged, or has no track or no frames.
  explicit ReplayPlayer(replay::Replay replay);
  ReplayPlayer(const ReplayPlayer&) = delete;
  ReplayPlayer& operator=(const ReplayPlayer&) = delete;
  ~ReplayPlayer() = default;

  /// The track as it was when the race was run.
  const track::NamedTrack& venue() const { return venue_; }
  const race::Settings& settings() const { return replay_.settings; }
  const Timing& timing() const { return timing_; }
  const std::vector<race::RaceEvent>& events() const { return events_; }
  /// The results, classified as far as a replay can tell who drove. Empty if the recording was cut
  /// short.
  const std::vector<race::Result>& results() const { return results_; }
  double seconds_at(int tick) const { return replay_.seconds_at(tick); }

  /// Seconds since the green light.
  double first_seconds() const { return seconds_at(ticks_.front()); }
  double last_seconds() const { return seconds_at(ticks_.back()); }

  /// Decodes at most two blocks, however long the replay is. Places are those on the road,
  /// until the last frame, which has those of the results.
  RaceView view_at(double seconds, int seat);
  /// One racer, of whose standing only the place is known. Past the end it rolls straight on.
  RacerView racer_at(double seconds, int racer, const physics::Posture& posture = {});

 private:
  /// A block is decoded only as far as it has been shown, so that no one frame pays for all of it.
  struct DecodedBlock {
    replay::SegmentReader rest;
    std::vector<replay::Frame> frames = {};
  };

  /// Notes the next segment's events and changes, and where the racers of `view` were.
  void take_in(const replay::Motion& motion, RaceView& view);
  const replay::Frame& frame(std::ptrdiff_t index);
  void mark_laps_by_ai();
  void tell_events(RaceView& view) const;

  replay::Replay replay_;
  track::NamedTrack venue_;
  race::Course course_;
  std::vector<int> ticks_;                    ///< The tick of every frame.
  std::vector<std::ptrdiff_t> first_frames_;  ///< The index of each block's first frame.
  std::vector<race::RaceEvent> events_;
  std::set<std::pair<int, int>>
      laps_by_ai_;               ///< Players' laps: the racer, and the tick at its end.
  bool has_lap_starts_ = false;  ///< Otherwise laps follow on from the green light.
  std::vector<race::Result> results_;
  Timing timing_;
  ReplayedSprints sprints_;
  SceneHistory scenes_;
  std::map<std::ptrdiff_t, DecodedBlock> decoded_;  ///< The blocks last used.
};

}  // namespace hairpin::netcode
