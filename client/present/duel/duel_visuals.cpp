#include "client/present/duel/duel_visuals.hpp"

#include "client/present/effects/foot_shadow.hpp"
#include "core/modes/duel/mode.hpp"

namespace hairpin::present {

scenery::Daylight duel_light(float wetness) {
  scenery::Daylight night = scenery::daylight_at(21 * 60, wetness);
  night.haze = 1.0F / 45;
  return night;
}

DuelVisuals::DuelVisuals(const track::Track& track, const race::Settings& settings)
    : middle_(track.event(settings.event).start_line,
              track.terrain.ground(track.event(settings.event).start_line).height) {
  for (const race::Entrant& entrant : settings.entrants) {
    fighters_.push_back({scenery::linear_colour(entrant.colour), entrant.ai});
  }
}

void DuelVisuals::show(const SceneFrame& frame) {
  constexpr float inside_a_helm = 0.45F;  // m
  constexpr Vec3 visor_colour{0.25F, 0.85F, 1};
  constexpr Vec3 warning_colour{1, 0.12F, 0.03F};
  for (std::size_t index = 0; index < fighters_.size(); ++index) {
    Fighter& fighter = fighters_[index];
    const netcode::RacerView& racer = frame.view.racers.at(index);
    const duel::Duellist& duellist = frame.view.mode<duel::State>().fighters.at(index);
    fighter.pose.advance(racer.state(), duellist, frame.track(), frame.seconds);
    const Pose& head = fighter.pose.bones().at(human_skeleton().bone("head"));
    const Pose visor = animation::within(head, {{0.135F, 0, 0.135F}});
    const bool is_inside = glm::distance(visor.position, frame.eye()) < inside_a_helm;
    frame.scene.actors.push_back(
        person("knight", fighter.pose.bones(), fighter.paint, 1, is_inside));
    frame.figures.push_back({"sword", fighter.pose.sword(), 1, fighter.paint});
    if (duellist.health > 0) {
      add_foot_shadow(frame, {racer.state().pose.position - z_axis, racer.state().pose.rotation},
                      {0.15F, 0.1F});
    }
    fighter.menace =
        approach(fighter.menace, duellist.blade.way.x < 0.2F ? 1 : 0, 6 * frame.seconds);
    if (fighter.is_ai && duellist.health > 0 && !is_inside) {
      const Vec3 colour = glm::mix(visor_colour, warning_colour, fighter.menace);
      frame.figures.push_back({"visor", visor, 1, colour});
      const scenery::Light light{visor.to_world(0.08F * x_axis),
                                 5,
                                 (0.5F + fighter.menace) * colour,
                                 visor.forward(),
                                 0.6F,
                                 false,
                                 false};
      frame.scene.lights.push_back(light);
      frame.add_glow(light.position, 0.3F, 0.7F * light.colour);
    }
  }
  throw_sparks(frame.view, frame.particles);
  for (const float side : {-5.0F, 0.0F, 5.0F}) {
    frame.particles.emit("mist", 0.7F * frame.seconds * frame.density,
                         middle_ + Vec3(-9, side, 0.5F), middle_ + Vec3(6, side, 0.5F), Vec3(0));
  }
}

void DuelVisuals::throw_sparks(const netcode::RaceView& view, Particles& particles) {
  constexpr double freshness = 40;  // Ticks.
  const int before = std::exchange(shown_to_, view.events.empty() ? 0 : view.events.back().tick);
  for (const race::RaceEvent& event : view.events) {
    const bool is_parry = event.kind == duel::parry_event;
    if (event.tick > before && event.tick > view.tick() - freshness &&
        (is_parry || event.kind == duel::hit_event)) {
      const Vec3 at = is_parry ? fighters_.at(event.racer).pose.sword().to_world(0.45F * x_axis)
                               : view.racers.at(view.racers.size() - 1 - event.racer)
                                     .state()
                                     .pose.to_world({0.2F, 0, 0.35F});
      particles.emit("sparks", is_parry ? 40 : 18, at, at, z_axis, 0.45F);
    }
  }
}

}  // namespace hairpin::present
