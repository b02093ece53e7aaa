#include "client/scenery/country_effects.hpp"

#include "core/sim/car_dynamics.hpp"

namespace hairpin::scenery {
namespace {

constexpr float sparkle_reach = 22;  // m from the camera
constexpr float spray_reach = 70;
constexpr float inside_a_rider = 0.8F;

/// A trail in the colour of each power that a car is under.
void show_powers(const netcode::RacerView& racer, int tick, float rate, Particles& particles) {
  const Pose& pose = racer.car.pose;
  for (std::size_t index = 0; index < rules::powers.size(); ++index) {
    const auto power = static_cast<rules::Power>(index);
    if (!racer.status.is_under(power, tick)) {
      continue;
    }
    const Vec3 tint = linear_colour(traits(power).colour);
    if (power == rules::Power::nitro) {
      const Vec3 tail = pose.to_world(-0.38F * x_axis);
      particles.emit("jet", 90 * rate, tail, tail,
                     0.8F * racer.car.velocity - 2.0F * pose.forward(), 1, tint);
    } else {
      const Vec3 side = 0.25F * pose.left();
      particles.emit("sparkle", 30 * rate, pose.position - side, pose.position + side,
                     0.6F * racer.car.velocity, 0.3F, tint);
    }
  }
}

/// Riders pass through each other, so one who would hide the player's own fades.
float opacity_of(const netcode::RaceView& view, int rider, float range) {
  if (rider == view.seat) {
    return 1;
  }
  const float apart =
      glm::distance(view.racers[rider].car.pose.position, view.own().car.pose.position);
  return glm::smoothstep(3.5F, 5.0F, range) * glm::smoothstep(0.7F, 1.8F, apart);
}

}  // namespace

CountryEffects::CountryEffects(const track::Track& track, const rules::RaceSettings& settings)
    : track_(track), event_(track.event(settings.event)), debris_(track) {
  for (int racer = 0; racer < std::ssize(settings.entrants); ++racer) {
    const rules::Entrant& entrant = settings.entrants[racer];
    if (sim::parse_car(settings.cars[entrant.car]).board) {
      riders_.push_back({racer, linear_colour(entrant.colour)});
    }
  }
}

void CountryEffects::advance(const netcode::RaceView& view, Vec3 eye, float seconds, float density,
                             Particles& particles, SkidMarks& marks) {
  if (last_ &&
      (std::abs(view.seconds - last_->seconds) > 1 + seconds ||
       view.props.size() != last_->props.size() || view.pickups.size() != last_->pickups.size())) {
    last_.reset();  // A replay has been wound, or the track edited.
    debris_.clear();
  }
  figures_ = figures_of(track_, event_, view);
  actors_.clear();
  shadows_ = {};
  const float rate = seconds * density;
  for (Rider& rider : riders_) {
    const netcode::RacerView& racer = view.racers.at(rider.racer);
    const float range = glm::distance(racer.car.pose.position + 1.3F * z_axis, eye);
    follow_rider(rider, racer, seconds, range < spray_reach ? rate : 0, particles, marks);
    if (const float opacity = opacity_of(view, rider.racer, range); opacity > 0) {
      figures_.push_back({"board", rider.pose.board(), 1, rider.paint, opacity});
      actors_.push_back(
          {"rider", rider.pose.bones(), rider.paint, opacity, range < inside_a_rider});
    }
  }
  for (const netcode::RacerView& racer : view.racers) {
    if (view.bout && racer.health > 0) {
      add_shadow({racer.car.pose.position - z_axis, racer.car.pose.rotation}, {0.15F, 0.1F});
    }
    show_powers(racer, static_cast<int>(view.tick()), rate, particles);
  }
  follow_pickups(view, eye, rate, particles);
  follow_props(view, rate, particles);
  debris_.advance(seconds);
  std::ranges::move(debris_.figures(), std::back_inserter(figures_));
  last_ = view;
}

void CountryEffects::follow_rider(Rider& rider, const netcode::RacerView& racer, float seconds,
                                  float rate, Particles& particles, SkidMarks& marks) {
  const sim::CarState& board = racer.car;
  const sim::WheelReading& edge = racer.readings.wheels[0];
  const Vec3 at = board.pose.position;
  rider.pose.advance(racer, seconds);
  add_shadow(board.pose, {0.6F, 0.1F});
  const float pace = edge.load > 0 ? std::min(board.speed() / 14, 1.0F) : 0;
  const float skid =
      racer.status.rider.fallen_ticks > 0 ? 1 : glm::smoothstep(0.5F, 2.0F, edge.slip);
  marks.follow(
      rider.racer * sim::wheel_count, at + 0.03F * z_axis,
      glm::normalize(glm::cross(board.pose.up(), board.velocity + 0.01F * board.pose.forward())),
      edge.load > 0 ? 0.2F - 0.08F * skid : 0, 0.17F + 0.5F * skid);
  // Out of the turn, or ahead of a board that is thrown sideways.
  const Vec3 thrown = 0.55F * board.velocity + (1 + 2 * skid) * board.pose.up() -
                      std::copysign(4 * skid, rider.pose.lean()) * board.pose.left();
  particles.emit("powder", (10 + 70 * skid) * pace * rate, at - board.velocity * seconds, at,
                 thrown, 0.6F + 0.6F * skid);
  particles.emit("snow_grains", (40 + 200 * skid) * pace * rate, at - board.velocity * seconds, at,
                 thrown);
  if (last_ && last_->racers.at(rider.racer).status.rider.air_ticks > 20 &&
      racer.status.rider.air_ticks == 0) {
    particles.emit("powder", rate > 0 ? 14 : 0, at, at, 0.6F * board.velocity + 2.0F * z_axis,
                   1.3F);
  }
}

void CountryEffects::add_shadow(const Pose& feet, Vec2 core) {
  const track::Ground ground = track_.ground_below(feet.position);
  const float height = std::max(feet.position.z - ground.height, 0.0F);
  const float softness = 0.45F + 0.12F * height;  // m
  const Pose flat{Vec3(Vec2(feet.position), ground.height),
                  sim::facing(feet.forward(), ground.normal)};
  const Vec2 half = core + softness;
  const auto corner = [&](float x, float y) {
    const Vec2 at = flat.to_world(Vec3(Vec2(x, y) * half, 0));
    return Vertex{Vec3(at, track_.ground_below(Vec3(at, ground.height)).height + 0.07F),
                  Vec3(half.x - softness),
                  Vec3(height > 0.1F ? 0.65F / (1 + 0.06F * height) : 0.35F),
                  {y * half.y, x * half.x, half.y, softness}};
  };
  shadows_.add_quad({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
}

void CountryEffects::follow_pickups(const netcode::RaceView& view, Vec3 eye, float rate,
                                    Particles& particles) {
  const std::vector<track::Pickup>& pickups = track_.furniture.pickups;
  for (std::size_t i = 0; i < std::min(view.pickups.size(), pickups.size()); ++i) {
    const Vec3 at = pickup_place(pickups[i], view.seconds);
    if (glm::distance(at, eye) > sparkle_reach) {
      continue;
    }
    if (last_ && view.pickups[i].back_at > last_->pickups[i].back_at) {
      particles.emit("burst", 24, at, at, z_axis, 1,
                     linear_colour(pickup_colour(pickups[i], last_->pickups[i])));
    } else if (view.tick() >= view.pickups[i].back_at) {
      particles.emit("sparkle", 7 * rate, at - 0.15F * z_axis, at + 0.2F * z_axis, Vec3(0), 1,
                     linear_colour(pickup_colour(pickups[i], view.pickups[i])));
    }
  }
}

void CountryEffects::follow_props(const netcode::RaceView& view, float rate, Particles& particles) {
  const track::Furniture& furniture = track_.furniture;
  const auto is_broken = [](const sim::PropState& prop) {
    return prop.phase == sim::PropState::Phase::broken;
  };
  for (std::size_t i = 0; last_ && i < std::min(view.props.size(), furniture.loose.size()); ++i) {
    if (const sim::PropState& prop = view.props[i];
        is_broken(prop) && !is_broken(last_->props[i])) {
      const Vec3 half = furniture.box_of(furniture.loose[i]).half;
      const Vec3 tint =
          linear_colour(traits(furniture.kinds[furniture.loose[i].kind].material).colour);
      for (int shard = 0; shard < 8; ++shard) {
        const Vec3 corner(shard % 2, shard / 2 % 2, shard / 4);
        debris_.add({"shard",
                     {prop.pose.to_world((corner - 0.5F) * half), prop.pose.rotation},
                     glm::length(half),
                     tint},
                    0.8F * prop.velocity);
      }
    }
  }
  for (const track::Hazard& hazard : furniture.hazards) {
    const Vec3 at = sim::hazard_pose(hazard, view.fired_at, view.tick()).position;
    const Vec3 move =
        sim::hazard_pose(hazard, view.fired_at, view.tick() + sim::ticks_per_second / 4.0)
            .position -
        at;
    const Vec3 foot(Vec2(at), track_.terrain.ground(at).height + 0.4F);
    particles.emit("dust", glm::length(Vec2(move)) > 1 ? 14 * rate * (1 - view.wetness) : 0, foot,
                   foot, move, 1.4F);
  }
}

}  // namespace hairpin::scenery
