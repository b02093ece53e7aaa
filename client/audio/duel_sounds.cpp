#include "client/audio/duel_sounds.hpp"

namespace hairpin::audio {
namespace {

void sound_blow(Mixer& mixer, const rules::RaceEvent& event, const netcode::RaceView& view) {
  const Vec3 at =
      glm::mix(view.racers.front().car.pose.position, view.racers.back().car.pose.position, 0.5F);
  const auto value = static_cast<float>(event.value);
  if (event.kind == rules::EventKind::parry) {
    mixer.play({.sound = "clang",
                .gain = std::clamp(value / 2500, 0.2F, 0.7F),
                .pitch = 0.92F + 0.04F * static_cast<float>(event.tick % 5),
                .position = at,
                .priority = 9});
  } else if (event.kind == rules::EventKind::hit) {
    for (const Material each : {Material::bodywork, Material::soil}) {
      mixer.play({.sound = impact_sound(each),
                  .gain = std::clamp(value / rules::limbs_kept / 60, 0.15F, 0.6F),
                  .pitch = 1.5F,
                  .position = at,
                  .priority = 9});
    }
  } else if (event.kind == rules::EventKind::round_won) {
    mixer.play(
        {.sound = event.racer == view.seat ? "trick" : "mishap", .gain = 0.35F, .priority = 9});
  }
}

}  // namespace

void DuelSounds::update(Mixer& mixer, const netcode::RaceView& view) {
  constexpr float loudest = 20;  // m/s
  const std::optional<netcode::RaceView> last = std::exchange(last_, view);
  // A replay that has been wound is not heard on the way.
  if (!last || !last->bout || !view.bout || view.seconds <= last->seconds ||
      view.seconds > last->seconds + 2) {
    return;
  }
  for (int racer = 0; racer < std::ssize(view.racers); ++racer) {
    const netcode::RacerView& fighter = view.racers[racer];
    const float speed = glm::distance(fighter.blade.point(), last->racers.at(racer).blade.point()) /
                        static_cast<float>(view.seconds - last->seconds);
    const float share = std::min(speed / loudest, 1.0F);
    mixer.hold(racer, {.sound = "swish",
                       .gain = 0.7F * square(share),
                       .pitch = 0.5F + share,
                       .position = fighter.car.pose.to_world(fighter.blade.point()),
                       .priority = 5});
  }
  for (const rules::RaceEvent& event : view.events) {
    if (last->events.empty() || event.tick > last->events.back().tick) {
      sound_blow(mixer, event, view);
    }
  }
  if (view.bout->round > 1 && view.bout->is_on(view.tick()) && !last->bout->is_on(last->tick())) {
    mixer.play({.sound = "go", .gain = 0.35F, .priority = 9});
  }
}

}  // namespace hairpin::audio
