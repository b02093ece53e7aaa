#include "core/race/scene.hpp"

#include <algorithm>

#include "core/base/error.hpp"

namespace hairpin::race {
namespace {

void prop_figures(auto& prop, auto& figure) {
  figure(prop.phase);
  for (int axis = 0; axis < 3; ++axis) {
    figure(prop.pose.position[axis], 256);
    figure(prop.velocity[axis], 16);
    figure(prop.angular_velocity[axis], 8);
  }
  auto& turn = prop.pose.rotation;
  for (auto* part : {&turn.w, &turn.x, &turn.y, &turn.z}) {
    figure(*part, 512);
  }
}

/// A dent is one figure, with six bits for each of its four numbers.
void dent_figure(const Dent& dent, FigureWriter& figure) {
  std::int32_t packed = 0;
  for (const std::int8_t part : {dent.place[0], dent.place[1], dent.place[2], dent.depth}) {
    packed = packed << 6 | (part & 63);
  }
  figure(packed);
}

void dent_figure(Dent& dent, FigureReader& figure) {
  std::int32_t packed = 0;
  figure(packed);
  const auto part = [&](int shift, int low) {
    return static_cast<std::int8_t>(std::max(((packed >> shift & 63) ^ 32) - 32, low));
  };
  dent = {{part(18, -Dent::steps), part(12, -Dent::steps), part(6, -Dent::steps)}, part(0, 0)};
}

/// A racer has several facts, so that what changes often is sent apart from what does not.
void racer_figures(auto& scene, int racer, int part, auto& figure) {
  auto& status = scene.racers[racer];
  if (part == 0) {
    figure(status.score);
    figure(status.coins);
    figure(status.wrecked_at);
    figure(status.drowned);
    if (scene.mode_state) {
      scene.mode_state->racer_figures(racer, figure);
    }
  } else if (part == 1) {
    figure(status.damage, 64);
    for (auto& dent : status.dents) {
      dent_figure(dent, figure);
    }
    figure(status.absent);
    figure(status.best_lap_ms);
  } else {
    for (auto& value : status.posture) {
      figure(value);
    }
  }
}

int mode_fact_count(const Scene& scene) {
  return scene.mode_state ? scene.mode_state->fact_count() : 0;
}

/// Negative for a fact that is not a prop's.
int prop_of_fact(const Scene& scene, int number) {
  return number - scene.fact_count() + static_cast<int>(scene.props.size());
}

void fact_figures(auto& scene, int number, auto figure) {
  const int first_of_mode = facts_a_racer * static_cast<int>(scene.racers.size());
  if (number < first_of_mode) {
    racer_figures(scene, number / facts_a_racer, number % facts_a_racer, figure);
    return;
  }
  const int first_trigger = first_of_mode + mode_fact_count(scene);
  const int first_prop = first_trigger + static_cast<int>(scene.fired_at.size());
  if (number < first_trigger) {
    scene.mode_state->fact(number - first_of_mode, figure);
  } else if (number < first_prop) {
    figure(scene.fired_at[number - first_trigger]);
  } else {
    prop_figures(scene.props.at(number - first_prop), figure);
  }
}

bool is_possible(const physics::PropState& prop) {
  return physics::BodyState{prop.pose, prop.velocity, prop.angular_velocity}.is_possible() &&
         prop.phase <= physics::PropState::Phase::broken;
}

}  // namespace

Scene::Scene(const track::Track& track, const Settings& settings)
    : racers(settings.entrants.size()), fired_at(track.objects.triggers.size()) {
  for (const track::Prop& prop : track.objects.loose) {
    props.push_back({track.objects.box_of(prop).pose});
  }
  if (const Mode& mode = settings.traits(); mode.make_state != nullptr) {
    check_racer_count(mode, static_cast<int>(racers.size()));
    mode_state = mode.make_state(track, settings);
  }
}

int Scene::fact_count() const {
  return static_cast<int>(facts_a_racer * racers.size() + fired_at.size() + props.size()) +
         mode_fact_count(*this);
}

Fact Scene::fact(int number) const {
  Fact fact{};
  fact_figures(*this, number, FigureWriter(fact));
  return fact;
}

void Scene::set_fact(int number, const Fact& fact) {
  const Fact before = this->fact(number);
  fact_figures(*this, number, FigureReader(fact));
  if (const int index = prop_of_fact(*this, number); index >= 0) {
    physics::PropState& prop = props[index];
    prop.pose.rotation = glm::normalize(prop.pose.rotation);
    if (!is_possible(prop)) {
      prop = {.pose = {}, .phase = physics::PropState::Phase::broken};
    }
  } else if (mode_state && !mode_state->is_possible()) {
    fact_figures(*this, number, FigureReader(before));
  }
}

float Scene::urgency(int number, int racer, Vec3 place) const {
  constexpr float half_urgency_range = 30;  // m
  if (const int index = prop_of_fact(*this, number); index >= 0) {
    return 1 / (1 + glm::distance(props[index].pose.position, place) / half_urgency_range);
  }
  return number / facts_a_racer == racer ? 1e6F : 4;
}

void Scene::check_against(const Scene& first) const {
  if (racers.size() != first.racers.size() || fired_at.size() != first.fired_at.size() ||
      props.size() != first.props.size() || fact_count() != first.fact_count() ||
      (mode_state && !mode_state->is_possible()) || !std::ranges::all_of(props, is_possible)) {
    throw Error("the data holds an impossible scene");
  }
}

void Scene::save(ByteWriter& write) const {
  write(racers, fired_at, props);
  if (mode_state) {
    mode_state->save(write);
  }
}

void Scene::load(ByteReader& read) {
  read(racers, fired_at, props);
  if (mode_state) {
    mode_state->load(read);
  }
}

}  // namespace hairpin::race
