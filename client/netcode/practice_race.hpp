#pragma once

#include "client/netcode/race_source.hpp"
#include "core/ai/field.hpp"
#include "core/replay/recorder.hpp"

namespace hairpin::netcode {

/// A race against the AI on this machine: the server's own Race, with no network between.
class PracticeRace : public RaceSource {
 public:
  /// The player has the last seat. `guides` come from `ai::make_guides`.
  PracticeRace(std::shared_ptr<const track::Track> track, rules::RaceSettings settings,
               ai::Guides guides);

  double update(double now, const Pilot& pilot) override;
  const rules::Race& race() const override { return race_; }
  int seat() const override { return race_.racer_count() - 1; }
  wire::Phase phase() const override {
    return race_.over() ? wire::Phase::over : wire::Phase::running;
  }
  std::span<const rules::RaceEvent> events() const override { return events_; }
  Pose shown_pose(int racer) const override { return race_.car(racer).pose; }
  std::optional<ai::DriverMemory> driver(int racer) const override {
    return racer == seat() ? std::nullopt : std::optional(field_.driver(racer));
  }

  /// Ends the recording, which lacks its track.
  Bytes take_recording() { return std::move(recorder_).finish(race_); }

 private:
  void step(const Pilot& pilot);

  rules::Race race_;
  ai::Field field_;
  replay::Recorder recorder_;
  std::vector<rules::Input> inputs_;
  std::vector<rules::RaceEvent> events_;
  double next_tick_at_ = 0;
};

}  // namespace hairpin::netcode
