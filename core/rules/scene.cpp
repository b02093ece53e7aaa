#include "core/rules/scene.hpp"

#include "core/base/error.hpp"
#include "core/maths/random.hpp"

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

void transfer_duel(auto& duel, std::size_t part, auto figure) {
  const auto whole = [&](auto&... values) { (figure(values, 1), ...); };
  if (part == duel.fighters.size()) {
    Bout::fields(duel.bout, whole);
    return;
  }
  auto& fighter = duel.fighters.at(part);
  for (int axis = 0; axis < 3; ++axis) {
    figure(fighter.blade.hand[axis], 1024);
    figure(fighter.blade.way[axis], 1024);
  }
  whole(fighter.health, fighter.spent_ticks, fighter.reeling_ticks);
}

void transfer_fact(auto& scene, std::size_t number, auto figure) {
  const std::size_t of_a_duel = scene.duel ? Duel::fact_count : 0;
  if (number < facts_a_racer * scene.racers.size()) {
    transfer_racer(scene.racers[number / facts_a_racer], static_cast<int>(number % facts_a_racer),
                   figure);
  } else if (number -= facts_a_racer * scene.racers.size(); number < of_a_duel) {
    transfer_duel(scene.duel.value(), number, figure);
  } else if (number -= of_a_duel; number < scene.pickups.size()) {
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

bool is_possible_blade(const sim::Blade& blade) {
  return glm::length(blade.hand) < 2 && std::abs(glm::length(blade.way) - 1) < 0.01F;
}

bool is_possible_duel(const Duel& duel) {
  const auto is_sane = [](std::int32_t figure) { return figure >= -1000 && figure < 1 << 28; };
  const auto is_possible_stance = [](const sim::Stance& stance) {
    return is_possible({stance.pose}) && is_possible_blade(stance.blade);
  };
  return is_sane(duel.bout.round) && is_sane(duel.bout.starts_at) && is_sane(duel.bout.ended_at) &&
         duel.bout.winner >= -1 && duel.bout.winner <= 1 &&
         std::ranges::all_of(duel.fighters, [&](const Duellist& each) {
           return is_possible_blade(each.blade) && is_sane(each.health) &&
                  is_sane(each.spent_ticks) && is_sane(each.reeling_ticks) &&
                  std::ranges::all_of(each.past, is_possible_stance);
         });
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
  if (settings.mode == duel_mode && racers.size() == 2) {
    duel.emplace();
  }
}

int Scene::fact_count() const {
  return static_cast<int>(facts_a_racer * racers.size() + pickups.size() + fired_at.size() +
                          props.size() + (duel ? Duel::fact_count : 0));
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
  } else if (duel && !is_possible_duel(*duel)) {
    duel.emplace();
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
      duel.has_value() != first.duel.has_value() || (duel && !is_possible_duel(*duel)) ||
      !std::ranges::all_of(props, is_possible) ||
      std::ranges::any_of(
          pickups, [](const PickupState& pickup) { return pickup.power > Power::low_friction; })) {
    throw Error("the data holds an impossible scene");
  }
}

}  // namespace hairpin::rules
