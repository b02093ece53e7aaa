#include "client/present/sound/prop_sounds.hpp"

#include "client/present/sound/contact_sounds.hpp"

namespace hairpin::present {

void PropSounds::update(const SoundFrame& frame) {
  if (frame.last != nullptr) {
    listen_to_props(frame.mixer, frame.view, *frame.last);
  }
  hold_hazards(frame.mixer, frame.view);
}

/// A prop has been hit if its velocity has changed by more than gravity would do.
void PropSounds::listen_to_props(audio::Mixer& mixer, const netcode::RaceView& view,
                                 const netcode::RaceView& last) const {
  constexpr float softest = 1.2F;  // m/s
  const auto fall = static_cast<float>(gravity * (view.seconds - last.seconds));
  for (std::size_t i = 0;
       i < std::min({view.props.size(), last.props.size(), objects_.loose.size()}); ++i) {
    const float change = glm::distance(view.props[i].velocity, last.props[i].velocity);
    if (change > softest + fall) {
      const track::PropKind& kind = objects_.kinds[objects_.loose[i].kind];
      const bool broke = view.props[i].phase == physics::PropState::Phase::broken;
      play_impact(
          mixer,
          {sound_of(kind.material), broke ? audio::Material::bodywork : sound_of(kind.material)},
          std::max(10 * kind.mass, 100.0F), change, view.props[i].pose.position);
    }
  }
}

void PropSounds::hold_hazards(audio::Mixer& mixer, const netcode::RaceView& view) const {
  constexpr int first_owner = 1000;  // The owners below this are racers.
  const std::vector<track::Hazard>& hazards = objects_.hazards;
  for (int i = 0; i < std::ssize(hazards); ++i) {
    const Vec3 at = physics::hazard_pose(hazards[i], view.fired_at, view.tick()).position;
    const float speed =
        glm::distance(at,
                      physics::hazard_pose(hazards[i], view.fired_at, view.tick() + 1).position) *
        physics::ticks_per_second;
    if (speed > 0.5F) {
      mixer.hold(first_owner + i, {.sound = audio::rolling_sound(track::Surface::rock),
                                   .bus = audio::Bus::surroundings,
                                   .gain = std::min(speed / 10, 0.8F),
                                   .pitch = 0.6F,
                                   .position = at,
                                   .near = 15,
                                   .range = 200});
    }
  }
}

}  // namespace hairpin::present
