#include "client/present/arena/pickup_visuals.hpp"

#include "core/modes/arena/state.hpp"

namespace hairpin::present {
namespace {

/// A coin's class, from 0 to 2, picks its model and its metal.
int class_of(const track::Pickup& coin) {
  return (coin.points >= 100 ? 1 : 0) + (coin.points >= 200 ? 1 : 0);
}

Vec3 pickup_place(const track::Pickup& pickup, double seconds) {
  return pickup.position +
         (0.36F + 0.04F * static_cast<float>(std::sin(2.5 * seconds + pickup.position.x))) * z_axis;
}

std::uint32_t pickup_colour(const track::Pickup& pickup, const arena::PickupState& state) {
  constexpr std::array<std::uint32_t, 3> metals{0xF08A45, 0xDDE6F2, 0xFFC928};
  return pickup.points == 0 ? traits(state.power).colour : metals.at(class_of(pickup));
}

void add_pickups(const track::Objects& objects, const netcode::RaceView& view,
                 std::vector<Figure>& figures) {
  constexpr std::array<const char*, 3> coins{"coin_50", "coin_100", "coin_200"};
  constexpr double growing_ticks = 20;
  const std::vector<arena::PickupState>& states = view.mode<arena::State>().pickups;
  for (std::size_t i = 0; i < std::min(states.size(), objects.pickups.size()); ++i) {
    const track::Pickup& pickup = objects.pickups[i];
    const arena::PickupState& state = states[i];
    const auto grown = static_cast<float>(
        state.back_at == 0 ? 1 : std::min((view.tick() - state.back_at) / growing_ticks, 1.0));
    if (grown > 0) {
      const auto turn =
          static_cast<float>(std::fmod(2.4 * view.seconds + static_cast<double>(i), 2 * pi));
      figures.push_back(
          {pickup.points == 0 ? std::string(traits(state.power).name) : coins.at(class_of(pickup)),
           {pickup_place(pickup, view.seconds), glm::angleAxis(turn, z_axis)},
           grown * (pickup.points == 0 ? 1.1F : 0.9F + 0.2F * static_cast<float>(class_of(pickup))),
           scenery::linear_colour(pickup_colour(pickup, state))});
    }
  }
}

/// A trail in the colour of each power that a car is under.
void show_powers(const SceneFrame& frame, int driver) {
  const netcode::RacerView& racer = frame.view.racers.at(driver);
  const Pose& pose = racer.state().pose;
  for (std::size_t index = 0; index < arena::powers.size(); ++index) {
    const auto power = static_cast<arena::Power>(index);
    if (!frame.view.mode<arena::State>().is_under(driver, power,
                                                  static_cast<int>(frame.view.tick()))) {
      continue;
    }
    const Vec3 tint = scenery::linear_colour(traits(power).colour);
    if (power == arena::Power::nitro) {
      const Vec3 tail = pose.to_world(-0.38F * x_axis);
      frame.particles.emit("jet", 90 * frame.rate(), tail, tail,
                           0.8F * racer.state().velocity - 2.0F * pose.forward(), 1, tint);
    } else {
      const Vec3 side = 0.25F * pose.left();
      frame.particles.emit("sparkle", 30 * frame.rate(), pose.position - side, pose.position + side,
                           0.6F * racer.state().velocity, 0.3F, tint);
    }
  }
}

void sparkle(const SceneFrame& frame) {
  constexpr float sparkle_reach = 22;  // m from the camera
  const netcode::RaceView& view = frame.view;
  const std::vector<track::Pickup>& pickups = frame.track().objects.pickups;
  const std::vector<arena::PickupState>& states = view.mode<arena::State>().pickups;
  const std::vector<arena::PickupState>& before =
      frame.last != nullptr ? frame.last->mode<arena::State>().pickups : states;
  for (std::size_t i = 0; i < std::min(states.size(), pickups.size()); ++i) {
    const Vec3 at = pickup_place(pickups[i], view.seconds);
    if (glm::distance(at, frame.eye()) > sparkle_reach) {
      continue;
    }
    if (i < before.size() && states[i].back_at > before[i].back_at) {
      frame.particles.emit("burst", 24, at, at, z_axis, 1,
                           scenery::linear_colour(pickup_colour(pickups[i], before[i])));
    } else if (view.tick() >= states[i].back_at) {
      frame.particles.emit("sparkle", 7 * frame.rate(), at - 0.15F * z_axis, at + 0.2F * z_axis,
                           Vec3(0), 1,
                           scenery::linear_colour(pickup_colour(pickups[i], states[i])));
    }
  }
}

}  // namespace

void PickupVisuals::show(const SceneFrame& frame) {
  add_pickups(frame.track().objects, frame.view, frame.figures);
  for (int racer = 0; racer < std::ssize(frame.view.racers); ++racer) {
    show_powers(frame, racer);
  }
  sparkle(frame);
}

}  // namespace hairpin::present
