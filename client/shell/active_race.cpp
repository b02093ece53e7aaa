#include "client/shell/active_race.hpp"

#include "client/animation/skeleton.hpp"
#include "client/netcode/online_race.hpp"
#include "client/present/hud/ai_overlay.hpp"
#include "core/replay/container.hpp"

namespace hairpin::shell {

namespace {

using input::Action;

input::Forces feel_of_blows(const netcode::RaceView& view) {
  constexpr int ticks_felt = 20;
  input::Forces forces;
  for (const rules::RaceEvent& event : view.events) {
    const bool is_blow =
        event.kind == rules::EventKind::hit || event.kind == rules::EventKind::parry;
    forces.thump = is_blow && view.tick() < event.tick + ticks_felt ? 1 : forces.thump;
  }
  return forces;
}

}  // namespace

ActiveRace::ActiveRace(const std::shared_ptr<const present::Stage>& stage, const api::Match& match,
                       const ai::Guides& guides, const Cockpit& cockpit)
    : ActiveRace(stage,
                 std::make_unique<netcode::OnlineRace>(
                     stage->venue.track, match,
                     netcode::OnlineOptions{.faults = {}, .hurry = cockpit.autopilot}),
                 guides, cockpit, &match) {
  if (cockpit.has_sound && !spectating_) {
    auto& link = dynamic_cast<netcode::OnlineRace&>(*source_);
    voice_.emplace(audio::default_microphone(),
                   [&link](const wire::VoiceMessage& voice) { link.send_voice(voice); });
    link.on_voice = [this](const wire::VoiceMessage& voice) { voice_->receive(voice); };
  }
  start(cockpit.autopilot);
}

ActiveRace::ActiveRace(const std::shared_ptr<const present::Stage>& stage,
                       const rules::RaceSettings& settings, const ai::Guides& guides,
                       const Cockpit& cockpit)
    : ActiveRace(stage,
                 std::make_unique<netcode::PracticeRace>(stage->venue.track, settings, guides),
                 guides, cockpit, nullptr) {
  start(cockpit.autopilot);
}

ActiveRace::ActiveRace(const std::shared_ptr<const present::Stage>& stage,
                       std::unique_ptr<netcode::RaceSource> source, ai::Guides guides,
                       const Cockpit& cockpit, const api::Match* match)
    : source_(std::move(source)),
      race_id_(match != nullptr ? match->race_id : ""),
      spectating_(match != nullptr && match->spectator),
      guides_(std::move(guides)),
      own_car_(race().car_settings(source_->seat())),
      presentation_(std::make_shared<present::Presentation>(
          stage, race().settings(),
          spectating_ ? nullptr : guides_.at(race().settings().entrants[source_->seat()].car),
          cockpit.ghost)),
      timing_(race().course(), race().racer_count()) {
  presentation_->camera = cockpit.camera;
}

void ActiveRace::start(bool autopilot) {
  autopilot_ = autopilot;
  netcode::Pilot pilot = [this](const rules::Race& race, int) { return drive(race); };
  if (autopilot) {
    pilot = [driver = ai::Field(race(), guides_)](const rules::Race& race, int seat) mutable {
      return driver.drive(race, seat);
    };
  }
  thread_.emplace(*source_, std::move(pilot), [this] {
    if (voice_) {
      voice_->update(netcode::steady_seconds());
    }
  });
  presentation_->show(thread_->view(), {}, {}, 0, 0);
}

sim::Controls ActiveRace::drive(const rules::Race& race) {
  const std::lock_guard lock(hands_mutex_);
  input::Hands hands = hands_;
  for (const input::ActionTraits& each : input::actions) {
    hands[each.action].button |= std::exchange(taps_[each.action], false) && !each.gradual;
  }
  return race.scene().duel ? swordplay_.next_tick(hands, tracked_blade_)
                           : driving_.next_tick(hands, aids_);
}

std::optional<sim::Blade> ActiveRace::blade_in(const std::optional<Pose>& hand) const {
  if (!hand) {
    return std::nullopt;
  }
  const Pose held =
      animation::within(animation::inverse(view().own().car.pose),
                        animation::within(render::pose_of(presentation_->camera_view()), *hand));
  return sim::Blade{held.position, held.forward()};
}

void ActiveRace::update(const input::FrameInput& frame_input, const Preferences& preferences,
                        bool paused) {
  const input::Hands hands = paused ? input::Hands{} : frame_input.hands;
  {
    const std::lock_guard lock(hands_mutex_);
    hands_ = hands;
    aids_ = preferences.aids;
    tracked_blade_ = paused ? std::nullopt : blade_in(frame_input.sword_hand);
    for (const input::ActionTraits& each : input::actions) {
      taps_[each.action] |= frame_input.pressed[each.action] && !paused;
    }
  }
  // The first frame is slow, and an offline countdown can wait for it.
  const bool frozen = (!std::exchange(has_been_shown_, true) || paused) && race_id_.empty();
  thread_->set_paused(frozen);
  presentation_->show(thread_->view(), hands, preferences.hud, frame_input.seconds, frozen ? 0 : 1);
  timing_.note(view());
  if (const auto racer = presentation_->directed_racer()) {
    thread_->follow(*racer);
  }
  const bool drives = !paused && !spectating_ && view().phase == wire::Phase::running &&
                      !view().out_of_touch && !view().own().standing.out();
  forces_ = drives ? input::forces_of(own_car_, view().own().car, view().own().readings)
                         .clamped(preferences.force_strength)
                   : input::Forces();
  if (drives && view().bout) {
    forces_ = feel_of_blows(view()).clamped(preferences.force_strength);
  }
  forces_.wheel *= preferences.force_reversed ? -1.0F : 1.0F;
  if (voice_) {
    tune_voice(preferences);
    voice_->talking = preferences.voice_chat && hands[Action::talk].held();
  }
}

void ActiveRace::tune_voice(const Preferences& preferences) {
  std::uint32_t hears = 0;
  for (int racer = 0; racer < std::ssize(settings().entrants); ++racer) {
    const rules::Entrant& entrant = settings().entrants[racer];
    hears |=
        preferences.voice_chat && !entrant.ai && !muted.contains(entrant.name) ? 1U << racer : 0;
  }
  voice_->hears = hears;
  voice_->gain = preferences.volumes.gain(audio::Bus::voice);
}

void ActiveRace::draw_hud(const ui::Canvas& canvas, const input::FrameInput& frame_input,
                          const input::Bindings& bindings, bool with_ai_overlay) const {
  if (with_ai_overlay && guides_.front()->country() == nullptr) {
    present::draw_ai_overlay(canvas, presentation_->lens(canvas),
                             presentation_->stage()->venue.track->road, *guides_.front(), view());
  }
  presentation_->draw_hud(canvas, timing_, [&](present::HudFrame& frame) {
    frame.all_players = frame_input.hands[Action::player_list].held();
    frame.frames_a_second = frame_input.frames_a_second;
    if (!spectating_ && !autopilot_ && !frame_input.sword_hand) {
      frame.aim = input::aim_of(frame_input.hands);
    }
    frame.reset_prompt = input::prompt_for(bindings, Action::reset, frame_input.device);
    if (voice_) {
      frame.speaking = voice_->speaking() | (voice_->talking ? 1U << view().seat : 0);
    }
  });
}

void ActiveRace::follow(int places) {
  thread_->follow(presentation_->pick_racer(places));
}

void ActiveRace::stop() {
  thread_.reset();
  voice_.reset();
  forces_ = {};
  presentation_->show(view(), {}, {}, 0, 0);
}

Bytes ActiveRace::take_practice_replay() {
  if (std::exchange(replay_taken_, true)) {
    return {};
  }
  return replay::with_track(dynamic_cast<netcode::PracticeRace&>(*source_).take_recording(),
                            presentation_->stage()->venue.package);
}

}  // namespace hairpin::shell
