#include "core/bodies/snowboard/ride.hpp"

#include <utility>

#include "core/physics/placement.hpp"
#include "core/physics/time_step.hpp"

namespace hairpin::snowboard {
namespace {

constexpr float edging_rate = 5;         // rad/s
constexpr float pivot_rate = 2.4F;       // rad/s, at a standstill
constexpr float straightening = 3.5F;    // 1/s, of a skid's angle
constexpr float skid_share = 0.85F;      // Share of the edge's hold that is left in a skid.
constexpr float pushing_speed = 5;       // m/s, up to which a rider can push along
constexpr float absorbed = 9;            // m/s² of a crest that the knees take up
constexpr float tallest_step = 0.4F;     // m
constexpr float settling_rate = 1.8F;    // rad/s, toward the nearest landing
constexpr float levelling_rate = 3.5F;   // rad/s, toward the slope below
constexpr int hop_ticks = 15;            // Less time in the air is no jump, and cannot go wrong.
constexpr float worst_landing = 0.87F;   // rad between the board and its path, or the slope
constexpr float hardest_landing = 15;    // m/s into the slope
constexpr float felling_hit = 6;         // m/s
constexpr float wall_steepness = 0.72F;  // The cosine of the slope of a half-pipe's wall.
constexpr float level_enough = 0.85F;    // The cosine of the slope of its deck.

/// How a surface multiplies the snowboard's own figures.
struct SurfaceFactors {
  float friction;
  float hold;
};

SurfaceFactors factors_on(track::Surface surface) {
  if (surface == track::Surface::snow) {
    return {1, 1};
  }
  return surface == track::Surface::ice ? SurfaceFactors{0.5F, 0.5F} : SurfaceFactors{5, 0.7F};
}

Vec3 along_slope(Vec3 vector, Vec3 normal) {
  return vector - normal * glm::dot(vector, normal);
}

Vec3 with_length(Vec3 vector, float length) {
  return vector * (length / std::max(glm::length(vector), 1e-9F));
}

/// The turn to the left, about `up`, that would lay a board along `velocity`, either end first.
float turn_to_path(Vec3 forward, Vec3 up, Vec3 velocity) {
  const float along = glm::dot(velocity, forward);
  return maths::atan2(glm::dot(velocity, glm::cross(up, forward)) * (along < 0 ? -1.0F : 1.0F),
                      std::abs(along));
}

class Ride {
 public:
  Ride(const Settings& board, const track::Track& track, State& state, Readings& readings)
      : board_(board),
        track_(track),
        state_(state),
        readings_(readings),
        controls_(state.fallen_ticks > 0 ? Controls() : state.controls) {}

  void tick() {
    readings_.landing.reset();
    const Quat before = state_.pose.rotation;
    state_.air_ticks > 0 ? fly() : slide();
    meet_obstacles();
    state_.fallen_ticks = std::max(state_.fallen_ticks - 1, 0);
    const Quat turn = state_.pose.rotation * glm::conjugate(before);
    state_.angular_velocity =
        Vec3(turn.x, turn.y, turn.z) * std::copysign(2 / physics::tick_seconds, turn.w);
  }

 private:
  /// The air's deceleration, in m/s² for each (m/s)² of speed.
  float drag() const {
    return 0.5F * physics::air_density / board_.mass *
           glm::mix(board_.drag_area, board_.tucked_drag_area, controls_.tuck.get());
  }

  /// With the aid on, full input asks for no more than the edge can hold at this speed.
  void set_edge(float hold) {
    const float most = controls_.buttons.held(Button::edge_assist)
                           ? 0.8F * hold * board_.tightest_radius / (square(state_.speed()) + 1)
                           : 1;
    const float share = std::min(most, 1 - 0.3F * controls_.tuck.get());
    state_.edge =
        approach(state_.edge, controls_.lean.get() * share, edging_rate * physics::tick_seconds);
  }

  /// Turns `forward`, and returns the velocity that the edge and gravity then give.
  Vec3 carve(Vec3& forward, Vec3 normal, float hold) {
    const Vec3 velocity = along_slope(state_.velocity, normal);
    const float speed = glm::length(velocity);
    const float slow = 1 - glm::smoothstep(1.0F, pushing_speed, speed);
    const float turn =
        physics::tick_seconds *
        (state_.edge * speed / board_.tightest_radius + slow * pivot_rate * controls_.lean.get() +
         (1 - slow) * straightening * turn_to_path(forward, normal, velocity));
    forward = angle_axis(turn, normal) * forward;
    const Vec3 left = glm::cross(normal, forward);
    const Vec3 pull = -gravity * physics::tick_seconds * z_axis;

    float along = glm::dot(velocity, forward);
    float across = glm::dot(velocity + pull, left);
    const float slip = std::abs(across) / std::max(hold * physics::tick_seconds, 1e-6F);
    if (slip <= 1) {
      // An edge that holds only bends the path, and takes no speed.
      const float bent = std::min(std::abs(glm::dot(velocity, left)), std::abs(speed * turn));
      along = std::copysign(maths::hypot(along, bent), along);
      across = 0;
    } else {
      across -= std::copysign(skid_share * hold * physics::tick_seconds, across);
    }
    readings_.slip = std::min(slip, 1 + std::abs(across) / 2) + 2 * controls_.brake.get();
    return forward * (along + glm::dot(pull, forward)) + left * across;
  }

  /// A rider who is all but stopped can walk the board up any slope.
  Vec3 push(Vec3 forward, Vec3 velocity) const {
    constexpr float skating = 3.5F;  // m/s²
    const Vec3 ahead = glm::dot(velocity, forward) < -1 ? -forward : forward;
    const float speed = glm::length(velocity);
    const float climbing =
        gravity * std::max(ahead.z, 0.0F) * (1 - glm::smoothstep(2.0F, 3.0F, speed));
    return ahead * (controls_.tuck.get() * physics::tick_seconds *
                    (climbing + skating * (1 - glm::smoothstep(3.0F, pushing_speed, speed))));
  }

  void slide() {
    const track::Ground ground = track_.ground_below(state_.pose.position, tallest_step);
    const SurfaceFactors factors = factors_on(ground.surface);
    const float weight = gravity * ground.normal.z;
    const float hold = state_.fallen_ticks > 0 ? 0 : board_.edge_grip * factors.hold * weight;
    set_edge(hold);
    Vec3 forward = glm::normalize(along_slope(state_.pose.forward(), ground.normal) + 1e-7F);
    const Vec3 carved = carve(forward, ground.normal, hold);
    Vec3 velocity = carved + push(forward, carved);
    const float work = std::max(glm::dot(velocity, velocity) - glm::dot(carved, carved), 0.0F);

    const float scrub = state_.fallen_ticks > 0 ? 1 : controls_.brake.get();
    const float slowing =
        (board_.friction * factors.friction + board_.brake_friction * scrub) * weight +
        drag() * glm::dot(velocity, velocity);
    velocity = with_length(velocity,
                           std::max(glm::length(velocity) - slowing * physics::tick_seconds, 0.0F));
    readings_.load = board_.mass * weight;
    readings_.surface = ground.surface;
    state_.pose.rotation = physics::facing(forward, ground.normal);
    follow_the_land(velocity, ground.normal, work);
    crouch(ground.normal);
  }

  /// `work` is what the rider has added to the square of the speed.
  void follow_the_land(Vec3 velocity, Vec3 normal, float work) {
    const Vec3 from = state_.pose.position;
    const Vec3 to =
        from + (along_slope(state_.velocity, normal) + velocity) * (physics::tick_seconds / 2);
    const track::Ground next = track_.ground_below(to, tallest_step);
    const bool leaves =
        glm::dot(velocity, next.normal) > (gravity * normal.z + absorbed) * physics::tick_seconds ||
        to.z - next.height > tallest_step / 2;
    const float height = leaves ? std::max(to.z, next.height) : next.height;
    if (!leaves) {
      // A smooth bend costs nothing, and a kink what goes into it.
      const Vec3 bent = along_slope(velocity, next.normal);
      velocity =
          glm::dot(normal, next.normal) > 0.99F ? with_length(bent, glm::length(velocity)) : bent;
    }
    if (move_to({to.x, to.y, height}, velocity, work) && leaves) {
      take_off(normal);
    }
  }

  /// Moves there with no more speed than the change in height allows. Returns false, and stops, if
  /// that is too high to reach.
  bool move_to(Vec3 place, Vec3 velocity, float work) {
    // From rest, the first moves are finer than a float can tell.
    const float slack = state_.speed() < 1 ? 0.01F : 0;
    const float most =
        square(state_.speed()) + work + slack - 2 * gravity * (place.z - state_.pose.position.z);
    state_.velocity =
        with_length(velocity, std::min(glm::length(velocity), std::sqrt(std::max(most, 0.0F))));
    if (most >= 0) {
      state_.pose.position = place;
    }
    return most >= 0;
  }

  /// A height map cannot stand upright, so a wall's lip is made to: it turns what would carry the
  /// rider over the deck into height.
  void take_off(Vec3 normal) {
    state_.air_ticks = 1;
    state_.spun = 0;
    if (Vec3& velocity = state_.velocity; normal.z < wall_steepness && velocity.z > 0) {
      // The lip runs where the wall meets the deck, which both slope with the hill.
      constexpr float deck_width = 4;  // m
      const Vec2 uphill = -glm::normalize(Vec2(normal));
      const Vec3 deck =
          track_.terrain.ground(Vec2(state_.pose.position) + deck_width * uphill).normal;
      const Vec3 outward(
          left_of(Vec2(with_length(
              glm::cross(deck.z > level_enough ? deck : z_axis, normal) * Vec3(1, 1, 0), 1))),
          0);
      const float over = glm::dot(velocity, outward);
      velocity += with_length(z_axis - 0.05F * outward, maths::hypot(over, velocity.z)) -
                  over * outward - velocity.z * z_axis;
    }
  }

  void crouch(Vec3 normal) {
    if (controls_.buttons.held(Button::crouch)) {
      state_.crouch_ticks = std::min(state_.crouch_ticks + 1, longest_crouch_ticks);
    } else if (const int ticks = std::exchange(state_.crouch_ticks, 0);
               ticks > 0 && state_.fallen_ticks == 0 && state_.air_ticks <= hop_ticks) {
      const bool on_wall = normal.z < wall_steepness && state_.velocity.z > 0;
      if (state_.air_ticks == 0) {
        take_off(normal);
      }
      state_.velocity += (on_wall ? z_axis : normal) * board_.jump_speed *
                         glm::mix(0.5F, 1.0F, static_cast<float>(ticks) / longest_crouch_ticks);
    }
  }

  void turn_in_the_air(Vec3 normal) {
    const Vec3 up = state_.pose.up();
    const bool spins = state_.air_ticks > hop_ticks / 2 && controls_.lean.get() != 0;
    const float settle = turn_to_path(state_.pose.forward(), up, state_.velocity);
    const float turn = spins ? controls_.lean.get() * spin_rate * physics::tick_seconds
                             : approach(0, settle, settling_rate * physics::tick_seconds);
    state_.spun += static_cast<int>(std::lround(1000 * turn));
    const float tilt = glm::distance(up, normal);
    const Vec3 level = glm::normalize(glm::mix(
        up, normal, std::min(levelling_rate * physics::tick_seconds / (tilt + 1e-6F), 1.0F)));
    state_.pose.rotation = physics::facing(angle_axis(turn, up) * state_.pose.forward(), level);
    state_.edge = approach(state_.edge, 0, edging_rate * physics::tick_seconds);
  }

  void fly() {
    const Vec3 velocity = state_.velocity * (1 - drag() * state_.speed() * physics::tick_seconds) -
                          gravity * physics::tick_seconds * z_axis;
    const Vec3 to =
        state_.pose.position + (state_.velocity + velocity) * (physics::tick_seconds / 2);
    const track::Ground ground =
        track_.ground_below(to, tallest_step + std::abs(velocity.z) * physics::tick_seconds);
    turn_in_the_air(ground.normal);
    readings_.load = 0;
    readings_.slip = 0;
    readings_.surface = ground.surface;
    if (to.z > ground.height) {
      state_.pose.position = to;
      state_.velocity = velocity;
      ++state_.air_ticks;
      crouch(ground.normal);
    } else {
      land(ground, to, velocity);
    }
  }

  void land(const track::Ground& ground, Vec3 at, Vec3 velocity) {
    const Vec3 kept = along_slope(velocity, ground.normal);
    const float impact = -glm::dot(velocity, ground.normal);
    if (state_.air_ticks > hop_ticks && state_.fallen_ticks == 0) {
      const float askew = std::abs(turn_to_path(state_.pose.forward(), ground.normal, kept));
      const bool fell = (askew > worst_landing && glm::length(kept) > pushing_speed) ||
                        glm::dot(state_.pose.up(), ground.normal) < maths::cos(worst_landing) ||
                        impact > hardest_landing;
      readings_.landing = {
          state_.air_ticks,
          static_cast<int>(std::abs(static_cast<float>(state_.spun)) / 1000 / pi + 0.3F), fell};
      state_.fallen_ticks = fell ? fall_ticks : 0;
    }
    state_.air_ticks = 0;
    // Down a wall, the legs turn most of the drop into speed.
    const float saved = ground.normal.z < wall_steepness && kept.z < 0 ? 0.8F : 0;
    if (!move_to({at.x, at.y, ground.height},
                 with_length(kept, glm::mix(glm::length(kept), glm::length(velocity), saved)), 0)) {
      state_.pose.position.z = track_.ground_below(state_.pose.position, tallest_step).height;
    }
  }

  void meet_obstacles() {
    constexpr float radius = 0.4F;  // m
    for (const std::uint32_t index : track_.obstacles.around(state_.pose.position)) {
      const track::Obstacle& obstacle = track_.obstacles.all()[index];
      const Vec3 chest = state_.pose.position + (radius + tallest_step) * z_axis;
      if (!obstacle.is_near(chest, radius)) {
        continue;
      }
      const Vec3 apart = chest - obstacle.box.nearest_to(chest);
      if (glm::length(apart) < radius) {
        const Vec2 out =
            glm::length(Vec2(apart)) > 1e-3F ? apart : chest - obstacle.box.pose.position;
        const Vec3 normal = with_length(Vec3(out, 0), 1);
        const float closing = std::max(-glm::dot(state_.velocity, normal), 0.0F);
        state_.pose.position += normal * (radius - glm::length(apart));
        state_.velocity += normal * closing;
        readings_.impact_speed = std::max(readings_.impact_speed, closing);
        readings_.impact_material = obstacle.material;
        if (closing > felling_hit && state_.fallen_ticks == 0) {
          readings_.landing = {0, 0, true};
          state_.fallen_ticks = fall_ticks;
        }
      }
    }
  }

  const Settings& board_;
  const track::Track& track_;
  State& state_;
  Readings& readings_;
  Controls controls_;  ///< A rider who has fallen has none.
};

}  // namespace

void ride(const Settings& board, const track::Track& track, State& state, Readings& readings) {
  Ride(board, track, state, readings).tick();
}

}  // namespace hairpin::snowboard
