#include "client/audio/country_sounds.hpp"

#include "client/audio/race_sounds.hpp"

namespace hairpin::audio {
namespace {

using rules::EventKind;

/// Empty if the racer in `seat` hears nothing of it.
std::optional<Cue> cue_for(const rules::RaceEvent& event, int seat) {
  const auto cue = [](std::string sound, float pitch = 1) {
    return Cue{.sound = std::move(sound), .gain = 0.35F, .pitch = pitch, .priority = 9};
  };
  if (event.kind == EventKind::power && event.value >= 0 &&
      event.value < std::ssize(rules::powers)) {
    const rules::PowerTraits& power = rules::powers.at(event.value);
    return event.racer == seat || !power.for_taker ? std::optional(cue(std::string(power.name)))
                                                   : std::nullopt;
  }
  if (event.racer != seat) {
    return std::nullopt;
  }
  switch (event.kind) {
    case EventKind::coin:
      return cue("coin", 0.9F + static_cast<float>(std::clamp(event.value, 0, 400)) / 500);
    case EventKind::gate:
      return cue("lap", 1.2F);
    case EventKind::trick:
      return cue("trick");
    case EventKind::gate_missed:
    case EventKind::fall:
    case EventKind::wreck:
      return cue("mishap");
    default:
      return std::nullopt;
  }
}

}  // namespace

Material sound_of(track::Material material) {
  constexpr std::array sounds{Material::stone, Material::barrier, Material::wood,
                              Material::card,  Material::plastic, Material::rubber};
  return sounds.at(static_cast<std::size_t>(material));
}

void CountrySounds::update(Mixer& mixer, const netcode::RaceView& view) {
  constexpr double counted_seconds = 10;
  // A replay that has been wound is not heard on the way.
  const bool runs_on =
      last_seconds_ && view.seconds >= *last_seconds_ && view.seconds < *last_seconds_ + 2;
  const int heard_to = std::exchange(announced_to_, runs_on ? announced_to_ : 0);
  for (const rules::RaceEvent& event : view.events) {
    announced_to_ = std::max(announced_to_, event.tick);
    if (const auto cue = cue_for(event, view.seat);
        cue && runs_on && event.tick > heard_to && track_.is_open_country()) {
      mixer.play(*cue);
    }
  }
  if (runs_on) {
    listen_to_props(mixer, view);
    const double left = event_.seconds - view.seconds;
    if (event_.goal == track::Goal::score && event_.seconds > 0 && left < counted_seconds &&
        !view.bout && !view.own().standing.out() &&
        std::floor(view.seconds) > std::floor(*last_seconds_)) {
      mixer.play({.sound = "count", .gain = 0.3F, .priority = 9});
    }
  }
  hold_hazards(mixer, view);
  last_seconds_ = view.seconds;
  last_props_ = view.props;
}

/// A prop has been hit if its velocity has changed by more than gravity would do.
void CountrySounds::listen_to_props(Mixer& mixer, const netcode::RaceView& view) const {
  constexpr float softest = 1.2F;  // m/s
  const track::Furniture& furniture = track_.furniture;
  const auto fall = static_cast<float>(gravity * (view.seconds - last_seconds_.value_or(0)));
  for (std::size_t i = 0;
       i < std::min({view.props.size(), last_props_.size(), furniture.loose.size()}); ++i) {
    const float change = glm::distance(view.props[i].velocity, last_props_[i].velocity);
    if (change > softest + fall) {
      const track::PropKind& kind = furniture.kinds[furniture.loose[i].kind];
      const bool broke = view.props[i].phase == sim::PropState::Phase::broken;
      play_impact(mixer,
                  {sound_of(kind.material), broke ? Material::bodywork : sound_of(kind.material)},
                  std::max(10 * kind.mass, 100.0F), change, view.props[i].pose.position);
    }
  }
}

void CountrySounds::hold_hazards(Mixer& mixer, const netcode::RaceView& view) const {
  constexpr int first_owner = 1000;  // Past the racers'.
  const std::vector<track::Hazard>& hazards = track_.furniture.hazards;
  for (int i = 0; i < std::ssize(hazards); ++i) {
    const Vec3 at = sim::hazard_pose(hazards[i], view.fired_at, view.tick()).position;
    const float speed =
        glm::distance(at, sim::hazard_pose(hazards[i], view.fired_at, view.tick() + 1).position) *
        sim::ticks_per_second;
    if (speed > 0.5F) {
      mixer.hold(first_owner + i, {.sound = rolling_sound(track::Surface::rock),
                                   .bus = Bus::surroundings,
                                   .gain = std::min(speed / 10, 0.8F),
                                   .pitch = 0.6F,
                                   .position = at,
                                   .near = 15,
                                   .range = 200});
    }
  }
}

}  // namespace hairpin::audio
