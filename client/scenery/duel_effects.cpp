#include "client/scenery/duel_effects.hpp"

namespace hairpin::scenery {

DuelEffects::DuelEffects(const track::Track& track, const rules::RaceSettings& settings)
    : track_(track),
      middle_(track.event(settings.event).start_line,
              track.terrain.ground(track.event(settings.event).start_line).height) {
  for (const rules::Entrant& entrant : settings.entrants) {
    fighters_.push_back({linear_colour(entrant.colour), entrant.ai});
  }
}

void DuelEffects::advance(const netcode::RaceView& view, Vec3 eye, float seconds, float density,
                          Particles& particles) {
  constexpr float inside_a_helm = 0.45F;  // m
  constexpr Vec3 visor_colour{0.25F, 0.85F, 1};
  constexpr Vec3 warning_colour{1, 0.12F, 0.03F};
  actors_.clear();
  figures_.clear();
  visors_.clear();
  for (std::size_t index = 0; index < fighters_.size(); ++index) {
    Fighter& fighter = fighters_[index];
    const netcode::RacerView& racer = view.racers.at(index);
    fighter.pose.advance(racer, track_, seconds);
    const Pose& head = fighter.pose.bones().at(people().skeleton.bone("head"));
    const Pose visor = animation::within(head, {{0.135F, 0, 0.135F}});
    const bool is_inside = glm::distance(visor.position, eye) < inside_a_helm;
    actors_.push_back({"knight", fighter.pose.bones(), fighter.paint, 1, is_inside});
    figures_.push_back({"sword", fighter.pose.sword(), 1, fighter.paint});
    fighter.menace = approach(fighter.menace, racer.blade.way.x < 0.2F ? 1 : 0, 6 * seconds);
    if (fighter.is_ai && racer.health > 0 && !is_inside) {
      const Vec3 colour = glm::mix(visor_colour, warning_colour, fighter.menace);
      figures_.push_back({"visor", visor, 1, colour});
      visors_.push_back({visor.to_world(0.08F * x_axis), 5, (0.5F + fighter.menace) * colour,
                         visor.forward(), 0.6F, false, false});
    }
  }
  throw_sparks(view, particles);
  for (const float side : {-5.0F, 0.0F, 5.0F}) {
    particles.emit("mist", 0.7F * seconds * density, middle_ + Vec3(-9, side, 0.5F),
                   middle_ + Vec3(6, side, 0.5F), Vec3(0));
  }
}

void DuelEffects::throw_sparks(const netcode::RaceView& view, Particles& particles) {
  constexpr double freshness = 40;  // Ticks.
  const int before = std::exchange(shown_to_, view.events.empty() ? 0 : view.events.back().tick);
  for (const rules::RaceEvent& event : view.events) {
    const bool is_parry = event.kind == rules::EventKind::parry;
    if (event.tick > before && event.tick > view.tick() - freshness &&
        (is_parry || event.kind == rules::EventKind::hit)) {
      const Vec3 at = is_parry ? fighters_.at(event.racer).pose.sword().to_world(0.45F * x_axis)
                               : view.racers.at(view.racers.size() - 1 - event.racer)
                                     .car.pose.to_world({0.2F, 0, 0.35F});
      particles.emit("sparks", is_parry ? 40 : 18, at, at, z_axis, 0.45F);
    }
  }
}

}  // namespace hairpin::scenery
