#include "client/shell/active_race.hpp"

#include "client/netcode/online_race.hpp"
#include "client/netcode/practice_race.hpp"
#include "client/present/hud/ai_overlay.hpp"
#include "core/replay/container.hpp"

namespace hairpin::shell {

ActiveRace::ActiveRace(const std::shared_ptr<const present::Stage>& stage, const api::Match& match,
                       ai::Guides guides, const RaceSetup& setup)
    : source_(std::make_unique<netcode::OnlineRace>(
          stage->venue.track, match,
          netcode::OnlineOptions{.faults = {}, .hurry = setup.autopilot})),
      race_id_(match.race_id),
      spectating_(match.spectator),
      guides_(std::move(guides)) {
  if (setup.has_sound && !spectating_) {
    auto& link = dynamic_cast<netcode::OnlineRace&>(*source_);
    voice_.emplace(audio::default_microphone(),
                   [&link](const wire::VoiceMessage& voice) { link.send_voice(voice); });
    link.on_voice = [this](const wire::VoiceMessage& voice) { voice_->receive(voice); };
  }
  start(stage, setup, {source_->seat()});
}

ActiveRace::ActiveRace(const std::shared_ptr<const present::Stage>& stage,
                       const race::Settings& settings, const ai::Guides& guides,
                       const RaceSetup& setup)
    : source_(std::make_unique<netcode::PracticeRace>(stage->venue.track, settings, guides)),
      guides_(guides) {
  start(stage, setup, dynamic_cast<netcode::PracticeRace&>(*source_).seats());
}

void ActiveRace::start(const std::shared_ptr<const present::Stage>& stage, const RaceSetup& setup,
                       const std::vector<int>& racers) {
  using Role = PlayerSeat::Role;
  const Role driver = setup.autopilot ? Role::autopilot : Role::player;
  for (const int racer : racers) {
    const auto guide = spectating_ ? nullptr : guides_.at(race().settings().entrants[racer].car);
    const auto presentation =
        std::make_shared<present::Presentation>(stage, race().settings(), guide, setup.ghost);
    presentation->camera = setup.camera;
    presentation->viewport = present::viewport_of(seats_.size(), racers.size());
    seats_.push_back(
        std::make_shared<PlayerSeat>(racer, spectating_ ? Role::spectator : driver, presentation));
  }

  netcode::Pilot pilot = [this](const race::Race&, int racer) {
    const auto seat = std::ranges::find(seats_, racer, &PlayerSeat::racer);
    return seat == seats_.end() ? physics::PackedControls() : (*seat)->drive();
  };
  if (setup.autopilot) {
    pilot = [field = std::make_shared<ai::Field>(race(), guides_)](
                const race::Race& race, int racer) { return field->drive(race, racer); };
  }
  thread_.emplace(*source_, std::move(pilot), [this] {
    if (voice_) {
      voice_->update(netcode::steady_seconds());
    }
  });
  const netcode::RaceView first = thread_->view();
  for (const auto& seat : seats_) {
    seat->presentation()->show(view_from(*seat, first), {}, {}, 0, 0);
  }
}

netcode::RaceView ActiveRace::view_from(const PlayerSeat& seat,
                                        const netcode::RaceView& view) const {
  return spectating_ ? view : netcode::view_for_seat(view, settings().traits(), seat.racer());
}

void ActiveRace::update(const Preferences& preferences, bool paused) {
  // The first frame is slow, and an offline countdown can wait for it.
  const bool stands_still = (!std::exchange(has_been_shown_, true) || paused) && !is_online();
  thread_->set_paused(stands_still);
  const netcode::RaceView latest = thread_->view();
  for (const auto& seat : seats_) {
    seat->show(view_from(*seat, latest), preferences, stands_still ? 0 : 1);
  }
  timing_.note(view());
  if (const auto racer = presentation()->directed_racer()) {
    thread_->follow(*racer);
  }
  if (voice_) {
    update_voice(preferences);
  }
}

void ActiveRace::update_voice(const Preferences& preferences) {
  std::uint32_t hears = 0;
  for (int racer = 0; racer < std::ssize(settings().entrants); ++racer) {
    const race::Entrant& entrant = settings().entrants[racer];
    hears |=
        preferences.voice_chat && !entrant.ai && !muted.contains(entrant.name) ? 1U << racer : 0;
  }
  voice_->hears = hears;
  voice_->gain = preferences.volumes.gain(audio::Bus::voice);
  voice_->talking = preferences.voice_chat && std::ranges::any_of(seats_, &PlayerSeat::is_talking);
}

void ActiveRace::draw_hud(const ui::Canvas& canvas, const input::Bindings& bindings,
                          bool with_ai_overlay) const {
  const std::uint32_t speaking =
      voice_ ? voice_->speaking() | (voice_->talking ? 1U << view().seat : 0) : 0;
  for (const auto& seat : seats_) {
    const ui::Canvas own = canvas.part(seat->presentation()->viewport);
    own.clipped({Vec2(0), own.size()}, [&] {
      if (with_ai_overlay && settings().traits().on_a_road) {
        present::draw_ai_overlay(own, seat->presentation()->lens(own),
                                 presentation()->stage()->venue.track->road, *guides_.front(),
                                 seat->view());
      }
      seat->draw_hud(own, timing_, bindings, speaking);
    });
  }
}

void ActiveRace::follow(int places) {
  thread_->follow(presentation()->pick_racer(places));
}

void ActiveRace::skip_to_end() {
  dynamic_cast<netcode::PracticeRace&>(*source_).skip_to_end();
}

void ActiveRace::stop() {
  thread_.reset();
  voice_.reset();
  for (const auto& seat : seats_) {
    seat->freeze();
  }
}

Bytes ActiveRace::take_practice_replay() {
  if (std::exchange(replay_taken_, true)) {
    return {};
  }
  return replay::with_track(dynamic_cast<netcode::PracticeRace&>(*source_).take_recording(),
                            presentation()->stage()->venue.package);
}

}  // namespace hairpin::shell
