#include "client/app/active_race.hpp"

#include "client/session/online_race.hpp"
#include "client/ui/ai_overlay.hpp"
#include "core/replay/container.hpp"

namespace hairpin::app {

ActiveRace::ActiveRace(const std::shared_ptr<const Stage>& stage, const session::Match& match,
                       const ai::Guides& guides, Cockpit cockpit)
    : ActiveRace(stage, std::make_unique<session::OnlineRace>(stage->venue.track, match),
                 match.race_id, guides, cockpit) {
  spectating_ = match.spectator;
}

ActiveRace::ActiveRace(const std::shared_ptr<const Stage>& stage,
                       const rules::RaceSettings& settings, const ai::Guides& guides,
                       Cockpit cockpit)
    : ActiveRace(stage,
                 std::make_unique<session::PracticeRace>(stage->venue.track, settings, guides), {},
                 guides, cockpit) {}

ActiveRace::ActiveRace(std::shared_ptr<const Stage> stage,
                       std::unique_ptr<session::RaceSource> source, std::string race_id,
                       ai::Guides guides, Cockpit cockpit)
    : stage_(std::move(stage)),
      source_(std::move(source)),
      race_id_(std::move(race_id)),
      settings_(source_->race().settings()),
      guides_(std::move(guides)),
      hud_(*stage_->venue.track, settings_) {
  if (cockpit.has_sound) {
    sounds_.emplace(source_->race().racer_count());
  }
  if (cockpit.autopilot) {
    thread_.emplace(*source_, [driver = ai::Field(source_->race(), guides_)](
                                  const rules::Race& race, int seat) mutable {
      return driver.drive(race, seat);
    });
  } else {
    thread_.emplace(*source_, [this, driving = input::Driving()](const rules::Race&, int) mutable {
      const std::lock_guard lock(hands_mutex_);
      const sim::Controls controls = driving.next_tick(hands_, aids_);
      hands_.reset = false;
      return controls;
    });
  }
  update({}, {}, false, 0);
}

void ActiveRace::update(const input::Hands& hands, input::Aids aids, bool paused, float seconds) {
  if (!thread_) {
    return;
  }
  {
    // A tap is kept until a tick has seen it, since there may be several frames to a tick.
    const std::lock_guard lock(hands_mutex_);
    const bool reset_waiting = hands_.reset;
    hands_ = paused ? input::Hands{} : hands;
    hands_.reset |= reset_waiting;
    aids_ = aids;
  }
  const bool frozen = paused && race_id_.empty();
  thread_->set_paused(frozen);
  const int last_seat = view_.seat;
  view_ = thread_->view();
  if (view_.seat != last_seat) {
    camera_ = {};
  }
  camera_view_ = camera_.follow(view_.own().car, *stage_->venue.track, seconds);
  if (sounds_) {
    sounds_->update(view_, frozen ? 0 : 1);
  }
}

void ActiveRace::draw_hud(const ui::Canvas& canvas, bool with_ai_overlay) const {
  const ui::Lens lens(camera_view_.position, camera_view_.target, camera_view_.field_of_view,
                      canvas.size());
  if (with_ai_overlay) {
    ui::draw_ai_overlay(canvas, lens, stage_->venue.track->road, *guides_.front(), view_);
  }
  hud_.draw(canvas, lens, view_, spectating_);
}

void ActiveRace::follow(int places) {
  const auto count = static_cast<int>(view_.racers.size());
  const int wanted = (view_.own().standing.position - 1 + places + count) % count + 1;
  const auto found = std::ranges::find(view_.racers, wanted, [](const session::RacerView& racer) {
    return racer.standing.position;
  });
  // Places that came in different snapshots may not agree, just after a pass.
  thread_->follow(found == view_.racers.end() ? (view_.seat + 1) % count
                                              : static_cast<int>(found - view_.racers.begin()));
}

void ActiveRace::stop() {
  thread_.reset();
  sounds_.reset();
}

Bytes ActiveRace::take_practice_replay() {
  return replay::with_track(dynamic_cast<session::PracticeRace&>(*source_).take_recording(),
                            stage_->venue.package);
}

}  // namespace hairpin::app
