#include "core/rules/scene.hpp"

#include "core/base/error.hpp"
#include "core/base/random.hpp"

namespace hairpin::rules {
namespace {

constexpr int facts_a_racer = 3;
constexpr std::int32_t largest_fact_figure = 1 << 29;

/// Hands each figure of a prop to `figure`, with its steps for each unit.
void transfer_prop(auto& prop, auto figure) {
  figure(prop.phase, 1);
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

/// Those that change at different times are apart.
void transfer_racer(auto& racer, int part, auto figure) {
  const auto whole = [&](auto&... values) { (figure(values, 1), ...); };
  if (part == 0) {
    whole(racer.score, racer.coins, racer.wrecked_at, racer.drowned);
    std::ranges::for_each(racer.under_until, whole);
  } else if (part == 1) {
    figure(racer.damage, 64);
    std::ranges::for_each(racer.dents, whole);
  } else {
    sim::RiderState::fields(racer.rider, whole);
  }
}

void transfer_fact(auto& scene, std::size_t number, auto figure) {
  if (number < facts_a_racer * scene.racers.size()) {
    transfer_racer(scene.racers[number / facts_a_racer], static_cast<int>(number % facts_a_racer),
                   figure);
  } else if (number -= facts_a_racer * scene.racers.size(); number < scene.pickups.size()) {
    figure(scene.pickups[number].back_at, 1);
    figure(scene.pickups[number].power, 1);
  } else if (number -= scene.pickups.size(); number < scene.fired_at.size()) {
    figure(scene.fired_at[number], 1);
  } else {
    transfer_prop(scene.props.at(number - scene.fired_at.size()), figure);
  }
}

/// Six bits for each of its four numbers, so that no dent is 0.
std::int32_t to_figure(const Dent& dent, float /*steps*/) {
  std::int32_t figure = 0;
  for (const std::int8_t part : {dent.place[0], dent.place[1], dent.place[2], dent.depth}) {
    figure = figure << 6 | (part & 63);
  }
  return figure;
}

void from_figure(Dent& dent, std::int32_t figure, float /*steps*/) {
  const auto part = [&](int shift, int low) {
    return static_cast<std::int8_t>(std::max(((figure >> shift & 63) ^ 32) - 32, low));
  };
  dent = {{part(18, -Dent::steps), part(12, -Dent::steps), part(6, -Dent::steps)}, part(0, 0)};
}

template <class T>
std::int32_t to_figure(T value, float steps) {
  if constexpr (std::is_floating_point_v<T>) {
    return static_cast<std::int32_t>(std::lrint(value * steps));
  } else {
    return static_cast<std::int32_t>(value);
  }
}

template <class T>
void from_figure(T& value, std::int32_t figure, float steps) {
  if constexpr (std::is_floating_point_v<T>) {
    value = static_cast<float>(figure) / steps;
  } else if constexpr (std::is_same_v<T, Power>) {
    value = static_cast<T>(std::clamp<int>(figure, 0, powers.size() - 1));
  } else if constexpr (std::is_same_v<T, sim::PropState::Phase>) {
    value = static_cast<T>(std::clamp(figure, 0, static_cast<int>(T::broken)));
  } else {
    value = static_cast<T>(figure);
  }
}

bool is_possible(const sim::PropState& prop) {
  return glm::length(prop.pose.position) < 1e6F && glm::length(prop.velocity) < 1e3F &&
         glm::length(prop.angular_velocity) < 1e3F &&
         std::abs(glm::length(prop.pose.rotation) - 1) < 0.01F &&
         prop.phase <= sim::PropState::Phase::broken;
}

}  // namespace

Power power_at(std::uint32_t seed, int pickup, int tick) {
  int all_odds = 0;
  for (const PowerTraits& power : powers) {
    all_odds += power.odds;
  }
  int draw = Random(std::uint64_t{seed} << 32U | static_cast<std::uint32_t>(tick * 128 + pickup))
                 .below(all_odds);
  std::size_t power = 0;
  while ((draw -= powers.at(power).odds) >= 0) {
    ++power;
  }
  return static_cast<Power>(power);
}

Scene::Scene(const track::Track& track, const RaceSettings& settings)
    : racers(settings.entrants.size()), fired_at(track.furniture.triggers.size()) {
  const track::Furniture& furniture = track.furniture;
  for (int pickup = 0; settings.mode == arena_mode && pickup < std::ssize(furniture.pickups);
       ++pickup) {
    pickups.push_back({0, power_at(settings.seed, pickup, 0)});
  }
  for (const track::Prop& prop : furniture.loose) {
    props.push_back({furniture.box_of(prop).pose});
  }
}

int Scene::fact_count() const {
  return static_cast<int>(facts_a_racer * racers.size() + pickups.size() + fired_at.size() +
                          props.size());
}

Fact Scene::fact(int number) const {
  Fact fact{};
  std::size_t next = 0;
  transfer_fact(*this, number,
                [&](const auto& value, float steps) { fact[next++] = to_figure(value, steps); });
  return fact;
}

void Scene::set_fact(int number, const Fact& fact) {
  std::size_t next = 0;
  transfer_fact(*this, number, [&](auto& value, float steps) {
    from_figure(value, std::clamp(fact[next++], -largest_fact_figure, largest_fact_figure), steps);
  });
  if (const int index = number - fact_count() + static_cast<int>(props.size()); index >= 0) {
    sim::PropState& prop = props[index];
    prop.pose.rotation = glm::normalize(prop.pose.rotation);
    if (!is_possible(prop)) {
      prop = {.pose = {}, .phase = sim::PropState::Phase::broken};
    }
  }
}

float Scene::urgency(int number, int racer, Vec3 place) const {
  constexpr float half_urgency_range = 30;  // m
  if (const int index = number - fact_count() + static_cast<int>(props.size()); index >= 0) {
    return 1 / (1 + glm::distance(props[index].pose.position, place) / half_urgency_range);
  }
  return number / facts_a_racer == racer ? 1e6F : 4;
}

void Scene::check_against(const Scene& first) const {
  if (racers.size() != first.racers.size() || pickups.size() != first.pickups.size() ||
      fired_at.size() != first.fired_at.size() || props.size() != first.props.size() ||
      !std::ranges::all_of(props, is_possible) ||
      std::ranges::any_of(
          pickups, [](const PickupState& pickup) { return pickup.power > Power::low_friction; })) {
    throw Error("the data holds an impossible scene");
  }
}

}  // namespace hairpin::rules
