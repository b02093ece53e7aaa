#pragma once

#include <atomic>

#include "client/netcode/race_source.hpp"
#include "core/ai/field.hpp"
#include "core/replay/recorder.hpp"

namespace hairpin::netcode {

/// A race against the AI on this machine: the server's own Race, with no network between.
class PracticeRace : public RaceSource {
 public:
  /// Every entrant who is not an AI is a local player, and there must be one. `guides` come from
  /// `ai::make_guides`.
  PracticeRace(std::shared_ptr<const track::Track> track, race::Settings settings,
               ai::Guides guides);

  double update(double now, const Pilot& pilot) override;
  const race::Race& race() const override { return race_; }
  int seat() const override { return seats_.front(); }
  const std::vector<int>& seats() const { return seats_; }  ///< The local players' racers.
  wire::Phase phase() const override {
    return race_.over() ? wire::Phase::over : wire::Phase::running;
  }
  std::span<const race::RaceEvent> events() const override { return events_; }
  Pose shown_pose(int racer) const override { return race_.state(racer).pose; }
  std::optional<ai::DriverMemory> driver(int racer) const override {
    return race_.settings().entrants[racer].ai ? std::optional(field_.driver(racer)) : std::nullopt;
  }

  /// Takes the players out of a session against the clock, and hurries through the rest of it, so
  /// that the AI still sets its times. Safe on any thread.
  void skip_to_end() { is_skipped_ = true; }

  /// Ends the recording, which lacks its track.
  Bytes take_recording() { return std::move(recorder_).finish(race_); }

 private:
  void step(const Pilot& pilot);
  bool players_are_done() const;

  race::Race race_;
  ai::Field field_;
  replay::Recorder recorder_;
  std::vector<race::Input> inputs_;
  std::vector<int> seats_;
  std::vector<race::RaceEvent> events_;
  double next_tick_at_ = 0;
  std::atomic<bool> is_skipped_ = false;
};

}  // namespace hairpin::netcode
