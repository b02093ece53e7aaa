#include "core/physics/contact_solver.hpp"

#include "core/physics/bullet_types.hpp"
#include "core/physics/time_step.hpp"

namespace hairpin::physics {

namespace {

constexpr float least_bounce = 1;  // m/s, under which things settle

}  // namespace

ContactSolver::ContactSolver() {
  settings_.m_timeStep = tick_seconds;
  settings_.m_solverMode = 0;  // No warm start, and no choice of code by processor.
  settings_.m_splitImpulsePenetrationThreshold = 0;
  settings_.m_erp2 = 0.4F;
}

void ContactSolver::make_room(std::size_t bodies) {
  bodies_.reserve(bodies);
  manifolds_.reserve(16 + 4 * bodies);
  manifold_pointers_.reserve(manifolds_.capacity());
}

float ContactSolver::closing_speed(const btRigidBody& first, const btRigidBody* second,
                                   const Contact& contact) {
  const auto velocity_of = [&](const btRigidBody& body) {
    return body.getVelocityInLocalPoint(to_bullet(contact.point) - body.getCenterOfMassPosition());
  };
  const float closing = to_bullet(contact.normal)
                            .dot((second == nullptr ? btVector3(0, 0, 0) : velocity_of(*second)) -
                                 velocity_of(first));
  return contact.gap < closing * tick_seconds ? std::max(closing, 0.0F) : 0;
}

void ContactSolver::add(btRigidBody& first, btRigidBody* second, const Contact& contact) {
  const btVector3 on_first = to_bullet(contact.point);
  const btVector3 normal = to_bullet(contact.normal);
  btManifoldPoint point(btVector3(0, 0, 0), btVector3(0, 0, 0), normal, contact.gap);
  point.m_positionWorldOnA = on_first;
  point.m_positionWorldOnB = on_first - normal * contact.gap;
  point.m_combinedFriction = contact.friction;
  // It bounces from where it is, since a gap that it was let close would use its speed up.
  if (contact.material && traits(*contact.material).bounce > 0 &&
      closing_speed(first, second, contact) > least_bounce) {
    point.m_combinedRestitution = traits(*contact.material).bounce;
    point.m_distance1 = std::min(contact.gap, 0.0F);
  }
  manifolds_
      .emplace_back(&first, second == nullptr ? &scenery_ : second, 0, BT_LARGE_FLOAT,
                    BT_LARGE_FLOAT)
      .addManifoldPoint(point, true);
}

void ContactSolver::solve(btConstraintSolver& solver, btDispatcher& dispatcher) {
  if (!manifolds_.empty()) {
    manifold_pointers_.clear();
    for (btPersistentManifold& manifold : manifolds_) {
      manifold_pointers_.push_back(&manifold);
    }
    solver.solveGroup(bodies_.data(), static_cast<int>(bodies_.size()), manifold_pointers_.data(),
                      static_cast<int>(manifolds_.size()), nullptr, 0, settings_, nullptr,
                      &dispatcher);
  }
  bodies_.clear();
  manifolds_.clear();
}

}  // namespace hairpin::physics
