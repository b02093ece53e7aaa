#pragma once

// Private to this folder.

#include <deque>

#include "core/physics/contact_solver.hpp"
#include "core/physics/prop_state.hpp"
#include "core/physics/rigid_racer.hpp"

namespace hairpin::physics {

/// The rigid bodies of a track's loose props and hazards. Like a racer's, each is loaded afresh for
/// a step; a prop that is at rest costs nothing until something comes near it.
class PropBodies {
 public:
  explicit PropBodies(const track::Track& track);

  // The parts of one step, in order.
  void load(const Surroundings& surroundings);
  void meet(RigidRacer& racer, ContactSolver& solver);
  void meet_the_rest(ContactSolver& solver);
  void move();

 private:
  struct Body {
    Body(const track::PropKind& of_kind, float of_scale, float kilograms);

    track::Box box() const { return {from_bullet(rigid.getWorldTransform()), half}; }

    /// Calls `visit` with each of its volumes and that one's material, when its box is at `pose`.
    void for_each_part(const Pose& pose, auto visit) const;

    const track::PropKind& kind;
    track::Volume whole;
    float scale;
    Vec3 half;
    btBoxShape shape;
    btRigidBody rigid;
  };

  void wake(int prop);
  /// Visits each prop that is whole, and could be reached within the tick by a thing of this size.
  void for_each_near(Vec3 place, float reach, auto visit);
  /// Returns the speed of the hit, as the thing that hits feels it.
  float strike(btRigidBody& striker, auto for_each_part, int prop, ContactSolver& solver);
  void meet_the_ground(int prop, ContactSolver& solver);
  void meet_neighbours(int prop, ContactSolver& solver);

  const track::Track& track_;
  std::deque<Body> props_;
  std::deque<Body> hazards_;
  std::vector<float> radii_;  ///< One for each prop.
  float largest_radius_ = 0;
  std::span<PropState> states_;
  std::vector<int> moving_;
  std::vector<Contact> contacts_;
};

}  // namespace hairpin::physics
