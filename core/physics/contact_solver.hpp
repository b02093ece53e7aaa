#pragma once

// Private to this folder.

#include <btBulletDynamicsCommon.h>

#include "core/physics/contacts.hpp"

namespace hairpin::physics {

/// Gathers one tick's contacts, and gives them to Bullet's solver with no warm start.
class ContactSolver {
 public:
  ContactSolver();

  /// Reserves memory, so that only a pile-up makes a step allocate.
  void make_room(std::size_t bodies);

  /// The speed at which two bodies close on each other at a contact, if they meet within the tick;
  /// else 0. A `second` that is null is the scenery.
  static float closing_speed(const btRigidBody& first, const btRigidBody* second,
                             const Contact& contact);

  void add(btRigidBody& first, btRigidBody* second, const Contact& contact);
  /// Every body that can move, and may have a contact.
  void include(btRigidBody& body) { bodies_.push_back(&body); }

  /// Solves the contacts, and then forgets all that it was given.
  void solve(btConstraintSolver& solver, btDispatcher& dispatcher);

 private:
  btContactSolverInfo settings_;
  btEmptyShape no_shape_;
  btRigidBody scenery_{0, nullptr, &no_shape_};
  std::vector<btCollisionObject*> bodies_;
  std::vector<btPersistentManifold> manifolds_;
  std::vector<btPersistentManifold*> manifold_pointers_;
};

}  // namespace hairpin::physics
