#pragma once

// Private to this folder.

#include <btBulletDynamicsCommon.h>

#include "core/physics/body.hpp"
#include "core/physics/bullet_types.hpp"
#include "core/physics/contacts.hpp"

namespace hairpin::physics {

/// A body with its Bullet rigid body. The body's state is the truth: the rigid body is loaded from
/// it for each step, and is not used at all for a body that moves itself.
class RigidRacer : public btActionInterface {
 public:
  RigidRacer(std::unique_ptr<Body> own, const track::Track& track)
      : body(std::move(own)),
        settings(body->settings()),
        state(body->state()),
        readings(body->readings()),
        is_rigid(body->is_rigid()),
        shape(to_bullet(settings.size / 2.0F)),
        rigid(settings.mass, nullptr, &shape, to_bullet(settings.inertia)),
        track_(track) {
    rigid.setFlags(BT_DISABLE_WORLD_GRAVITY);
    rigid.setActivationState(DISABLE_DEACTIVATION);
    locate();
  }

  void updateAction(btCollisionWorld* /*world*/, btScalar /*seconds*/) override {
    if (asleep) {
      return;
    }
    readings.impact_speed = 0;
    readings.ground_impact_speed = 0;
    readings.touched_racer = false;
    readings.racer_impact_speed = 0;
    readings.slipstream = conditions.slipstream;
    body->advance(track_, conditions);
    if (is_rigid) {
      rigid.setLinearVelocity(to_bullet(state.velocity));
      rigid.setAngularVelocity(to_bullet(state.angular_velocity));
      rigid.setCenterOfMassTransform(to_bullet(state.pose));
    }
  }

  void debugDraw(btIDebugDraw* /*drawer*/) override {}

  void read_rigid_body() {
    state.pose = from_bullet(rigid.getWorldTransform());
    state.velocity = from_bullet(rigid.getLinearVelocity());
    state.angular_velocity = from_bullet(rigid.getAngularVelocity());
    locate();
  }

  void locate() {
    constexpr float barrier_reach = 4;  // m outside a barrier within which a body can touch it
    readings.place = track_.road.locate(state.pose.position, barrier_reach);
  }

  /// The readings keep the hardest impact of the tick.
  void note_impact(float speed, const Contact& contact) {
    if (speed > std::max(readings.impact_speed, readings.ground_impact_speed)) {
      readings.impact_point =
          glm::conjugate(state.pose.rotation) * (contact.point - state.pose.position);
      readings.impact_material = contact.material;
    }
    float& hardest = contact.is_hit ? readings.impact_speed : readings.ground_impact_speed;
    hardest = std::max(hardest, speed);
  }

  void note_touch(const RigidRacer& other, float speed) {
    readings.touched_racer = true;
    if (speed > readings.racer_impact_speed) {
      readings.racer_impact_speed = speed;
      readings.racer_hit = other.number;
    }
  }

  std::unique_ptr<Body> body;
  const BodySettings& settings;
  BodyState& state;
  BodyReadings& readings;
  bool is_rigid;
  Conditions conditions;
  bool asleep = false;
  int number = 0;  ///< Its place among the world's bodies.
  btBoxShape shape;
  btRigidBody rigid;

 private:
  const track::Track& track_;
};

}  // namespace hairpin::physics
