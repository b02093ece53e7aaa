#pragma once

// Private to this folder.

#include <btBulletDynamicsCommon.h>

#include "core/sim/board.hpp"
#include "core/sim/bullet_types.hpp"
#include "core/sim/car_dynamics.hpp"
#include "core/sim/contacts.hpp"
#include "core/sim/footwork.hpp"

namespace hairpin::sim {

/// A racer's components. `state` is the truth; a car's rigid body is loaded from it for each step.
/// A board moves itself, and its rigid body is not used.
class RacerBody : public btActionInterface {
 public:
  RacerBody(CarSettings car, const track::Track& track)
      : settings(std::move(car)),
        shape(to_bullet(settings.size / 2.0F)),
        body(settings.mass, nullptr, &shape, to_bullet(settings.inertia)),
        track_(track) {
    body.setFlags(BT_DISABLE_WORLD_GRAVITY);
    body.setActivationState(DISABLE_DEACTIVATION);
  }

  void updateAction(btCollisionWorld* /*world*/, btScalar /*seconds*/) override {
    if (asleep) {
      return;
    }
    if (settings.board) {
      ride(settings, track_, state, rider, readings);
      return;
    }
    if (settings.fighter) {
      step_about(settings, track_, conditions.modifiers, state);
    } else {
      apply_forces(settings, track_, conditions, state, readings);
    }
    readings.impact_speed = 0;
    readings.ground_impact_speed = 0;
    body.setLinearVelocity(to_bullet(state.velocity));
    body.setAngularVelocity(to_bullet(state.angular_velocity));
    body.setCenterOfMassTransform(to_bullet(state.pose));
  }

  void debugDraw(btIDebugDraw* /*drawer*/) override {}

  void read_body() {
    state.pose = from_bullet(body.getWorldTransform());
    state.velocity = from_bullet(body.getLinearVelocity());
    state.angular_velocity = from_bullet(body.getAngularVelocity());
    locate();
  }

  void locate() {
    constexpr float barrier_reach = 4;  // m outside a barrier within which a car can touch it
    readings.place = track_.road.locate(state.pose.position, barrier_reach);
  }

  /// Keeps the hardest of the tick.
  void note_impact(float speed, const Contact& contact) {
    if (speed > std::max(readings.impact_speed, readings.ground_impact_speed)) {
      readings.impact_point =
          glm::conjugate(state.pose.rotation) * (contact.point - state.pose.position);
      readings.impact_material = contact.material;
    }
    float& hardest = contact.is_hit ? readings.impact_speed : readings.ground_impact_speed;
    hardest = std::max(hardest, speed);
  }

  CarSettings settings;
  CarState state;
  RiderState rider;
  CarReadings readings;
  Conditions conditions;
  bool asleep = false;
  btBoxShape shape;
  btRigidBody body;

 private:
  const track::Track& track_;
};

}  // namespace hairpin::sim
