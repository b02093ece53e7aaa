#pragma once

#include "client/api/gateway.hpp"
#include "client/shell/launch_options.hpp"
#include "client/shell/preferences.hpp"
#include "client/shell/track_choice.hpp"

namespace hairpin::shell {

/// The mode in which events of `mode` are run against the clock, or null if there is none.
const race::Mode* time_trial_of(const race::Mode& mode);

/// The track, the event and the car that the player has picked, and the tracks to pick from.
class RaceChoice {
 public:
  /// Starts from what the options ask for, or else from the last choice. Throws Error for a track,
  /// an event or a car that the options name badly.
  RaceChoice(const LaunchOptions& options, Preferences& preferences);

  const std::vector<TrackChoice>& tracks() const { return tracks_; }
  const TrackChoice& track() const { return tracks_[chosen_]; }
  track::EventListing event() const { return track().event(preferences_.practice.event); }
  /// The event's mode. It is the default mode if this release does not know the event's, and
  /// starting a race then says so.
  const race::Mode& mode() const;
  /// The mode in which the event is run against the clock. Null if it cannot be.
  const race::Mode* time_trial() const {
    return event().goal == track::Goal::time ? time_trial_of(mode()) : nullptr;
  }
  /// The car for offline races. Each mode remembers its own.
  const catalogue::CarPointer& car() const { return car_; }
  /// The title of a track by its name, which may end in "-reversed".
  std::string title_of(const std::string& track) const;

  /// Throws Error if there is no track of that name.
  void choose(const std::string& track, const std::string& event);

  // Each takes -1 or 1, and wraps round.
  void step_track(int step);
  void step_event(int step);
  void step_car(int step);

  /// Adds one of the player's tracks, or brings it up to date. A shipped track keeps its name.
  void add_own_track(const TrackChoice& own);
  /// Adds the tracks that only the server has.
  void add_server_tracks(const std::vector<api::TrackListing>& listed);
  /// Fills in the chosen track's title and events, which may be unknown until it has been loaded.
  void learn_from(const std::string& title, const std::vector<track::Event>& events);

  std::string party_mode{
      race::default_mode().name};  ///< What a party's host queues for, if there is a choice.

 private:
  void choose_track(const LaunchOptions& options);
  void choose_event(const LaunchOptions& options);
  std::string& car_name();
  void load_car();

  Preferences& preferences_;
  std::vector<TrackChoice> tracks_;
  std::size_t chosen_ = 0;
  catalogue::CarPointer car_;
};

}  // namespace hairpin::shell
