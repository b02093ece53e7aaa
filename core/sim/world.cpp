#include "core/sim/world.hpp"

#include <btBulletDynamicsCommon.h>

#include "core/sim/bullet_types.hpp"
#include "core/sim/car_dynamics.hpp"
#include "core/sim/contacts.hpp"
#include "core/sim/time_step.hpp"

namespace hairpin::sim {
namespace {

constexpr float wake_length = 45;   // m
constexpr float barrier_reach = 4;  // m outside a barrier within which a car can touch it

/// A car's components. `state` is the truth; the rigid body is loaded from it for each step.
class Car : public btActionInterface {
 public:
  Car(CarSettings car, const track::Track& track)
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
    apply_forces(settings, track_, conditions, state, readings);
    readings.impact_speed = 0;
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
  void locate() { readings.place = track_.road.locate(state.pose.position, barrier_reach); }

  CarSettings settings;
  CarState state;
  CarReadings readings;
  Conditions conditions;
  bool asleep = false;
  btBoxShape shape;
  btRigidBody body;

 private:
  const track::Track& track_;
};

/// The wake lies along the leader's path, and fades with distance behind it and to the side.
float slipstream_behind(const Car& leader, const Car& follower) {
  constexpr float strongest = 0.4F;
  const float speed = leader.state.speed();
  if (speed < 10) {
    return 0;
  }
  const Vec3 apart = leader.state.pose.position - follower.state.pose.position;
  const float behind = glm::dot(apart, leader.state.velocity) / speed;
  const float aside = glm::length(apart - leader.state.velocity * (behind / speed));
  return behind <= 0 ? 0
                     : strongest * (1 - behind / wake_length) *
                           (1 - glm::smoothstep(0.3F, 1.3F, aside / leader.settings.size.y));
}

btDefaultCollisionConstructionInfo small_pools() {
  btDefaultCollisionConstructionInfo info;
  info.m_defaultMaxPersistentManifoldPoolSize = 1;
  info.m_defaultMaxCollisionAlgorithmPoolSize = 1;
  return info;
}

/// What a btDiscreteDynamicsWorld borrows, in a base class so that it is built first.
struct BulletParts {
  btDefaultCollisionConfiguration configuration{small_pools()};
  btCollisionDispatcher dispatcher{&configuration};
  btNullPairCache no_pairs;
  btDbvtBroadphase broadphase{&no_pairs};
  btSequentialImpulseConstraintSolver solver;
  btEmptyShape no_shape;
  btRigidBody scenery{0, nullptr, &no_shape};
  Pool<Car> cars;
};

}  // namespace

/// Bullet's step, with its cached pairs and manifolds replaced by contacts that are found afresh,
/// in a fixed order.
class World::Dynamics : public BulletParts, public btDiscreteDynamicsWorld {
 public:
  explicit Dynamics(const track::Track& on)
      : btDiscreteDynamicsWorld(&dispatcher, &broadphase, &solver, &configuration), track(on) {
    getSolverInfo().m_timeStep = tick_seconds;
    getSolverInfo().m_solverMode = 0;  // No warm start, and no choice of code by processor.
    getSolverInfo().m_splitImpulsePenetrationThreshold = 0;
    getSolverInfo().m_erp2 = 0.4F;
  }

  void advance() {
    set_conditions();
    updateActions(tick_seconds);
    find_contacts();
    solve_contacts();
    integrateTransforms(tick_seconds);
    read_bodies();
  }

  /// So that only a pile-up makes a step allocate.
  void make_room() {
    const auto count = static_cast<std::size_t>(getNumCollisionObjects());
    contacts.reserve(64);
    solid_cars_.reserve(count);
    bodies_.reserve(count);
    manifolds_.reserve(16 + 4 * count);
    manifold_pointers_.reserve(manifolds_.capacity());
  }

  const track::Track& track;
  float grip = 1;
  std::vector<Contact> contacts;

 private:
  void for_each_awake(auto visit) {
    cars.for_each([&](Car& car) {
      if (!car.asleep) {
        visit(car);
      }
    });
  }

  void read_bodies() {
    for_each_awake([](Car& car) { car.read_body(); });
  }

  void set_conditions() {
    solid_cars_.clear();
    for_each_awake([&](Car& car) {
      car.conditions = {grip, 0};
      if (car.state.ghost) {
        return;
      }
      for (Car* other : solid_cars_) {
        const Vec3 apart = car.state.pose.position - other->state.pose.position;
        if (glm::dot(apart, apart) < square(wake_length)) {
          car.conditions.slipstream =
              std::max(car.conditions.slipstream, slipstream_behind(*other, car));
          other->conditions.slipstream =
              std::max(other->conditions.slipstream, slipstream_behind(car, *other));
        }
      }
      solid_cars_.push_back(&car);
    });
  }
  void find_contacts() {
    manifolds_.clear();
    solid_cars_.clear();
    for_each_awake([&](Car& car) {
      contacts.clear();
      find_track_contacts(car.settings, car.state, car.readings.place, track, contacts);
      add_manifolds(car, nullptr);
      if (car.state.ghost) {
        return;
      }
      for (Car* other : solid_cars_) {
        if (could_touch(car.settings, car.state.pose, other->settings, other->state.pose)) {
          contacts.clear();
          find_car_contacts(car.settings, car.state.pose, other->settings, other->state.pose,
                            contacts);
          add_manifolds(car, other);
        }
      }
      solid_cars_.push_back(&car);
    });
  }

  void add_manifolds(Car& car, Car* other) {
    btRigidBody& second = other == nullptr ? scenery : other->body;
    for (const Contact& contact : contacts) {
      const btVector3 on_first = to_bullet(contact.point);
      const btVector3 normal = to_bullet(contact.normal);
      btManifoldPoint point(btVector3(0, 0, 0), btVector3(0, 0, 0), normal, contact.gap);
      point.m_positionWorldOnA = on_first;
      point.m_positionWorldOnB = on_first - normal * contact.gap;
      point.m_combinedFriction = contact.friction;
      manifolds_.emplace_back(&car.body, &second, 0, BT_LARGE_FLOAT, BT_LARGE_FLOAT)
          .addManifoldPoint(point, true);

      const auto velocity_of = [&](const btRigidBody& body) {
        return body.getVelocityInLocalPoint(on_first - body.getCenterOfMassPosition());
      };
      const float closing = normal.dot(velocity_of(second) - velocity_of(car.body));
      for (Car* hit : {&car, other}) {
        if (hit != nullptr && contact.is_hit && contact.gap < closing * tick_seconds) {
          hit->readings.impact_speed = std::max(hit->readings.impact_speed, closing);
        }
      }
    }
  }

  void solve_contacts() {
    if (manifolds_.empty()) {
      return;
    }
    bodies_.clear();
    for_each_awake([&](Car& car) { bodies_.push_back(&car.body); });
    manifold_pointers_.clear();
    for (btPersistentManifold& manifold : manifolds_) {
      manifold_pointers_.push_back(&manifold);
    }
    solver.solveGroup(bodies_.data(), static_cast<int>(bodies_.size()), manifold_pointers_.data(),
                      static_cast<int>(manifolds_.size()), nullptr, 0, getSolverInfo(), nullptr,
                      &dispatcher);
  }

  // Kept between ticks only for their capacity.
  std::vector<Car*> solid_cars_;
  std::vector<btCollisionObject*> bodies_;
  std::vector<btPersistentManifold> manifolds_;
  std::vector<btPersistentManifold*> manifold_pointers_;
};

World::World(const track::Track& track) : dynamics_(std::make_unique<Dynamics>(track)) {}

World::~World() = default;

Handle World::add_car(const CarSettings& settings, const CarState& state) {
  const Handle handle = dynamics_->cars.add(std::make_unique<Car>(settings, dynamics_->track));
  Car& car = dynamics_->cars[handle];
  dynamics_->addRigidBody(&car.body);
  dynamics_->addAction(&car);
  dynamics_->make_room();
  set_state(handle, state);
  return handle;
}

void World::remove(Handle car) {
  dynamics_->removeAction(&dynamics_->cars[car]);
  dynamics_->removeRigidBody(&dynamics_->cars[car].body);
  dynamics_->cars.remove(car);
}

const CarSettings& World::settings(Handle car) const {
  return dynamics_->cars[car].settings;
}

const CarState& World::state(Handle car) const {
  return dynamics_->cars[car].state;
}

const CarReadings& World::readings(Handle car) const {
  return dynamics_->cars[car].readings;
}

void World::set_state(Handle car, const CarState& state) {
  check_state(settings(car), state);
  dynamics_->cars[car].state = state;
  dynamics_->cars[car].locate();
}

void World::set_controls(Handle car, Controls controls) {
  dynamics_->cars[car].state.controls = controls;
}

void World::set_ghost(Handle car, bool ghost) {
  dynamics_->cars[car].state.ghost = ghost;
}

void World::set_asleep(Handle car, bool asleep) {
  dynamics_->cars[car].asleep = asleep;
}

void World::set_damage(Handle car, float damage) {
  dynamics_->cars[car].state.damage = std::clamp(damage, 0.0F, 1.0F);
}

bool World::overlaps_another(Handle car) const {
  const Car& own = dynamics_->cars[car];
  dynamics_->contacts.clear();
  dynamics_->cars.for_each([&](const Car& other) {
    if (&other != &own && !other.state.ghost &&
        could_touch(own.settings, own.state.pose, other.settings, other.state.pose)) {
      find_car_contacts(own.settings, own.state.pose, other.settings, other.state.pose,
                        dynamics_->contacts);
    }
  });
  return !dynamics_->contacts.empty();
}

void World::set_grip(float grip) {
  dynamics_->grip = grip;
}

void World::step() {
  dynamics_->advance();
}

}  // namespace hairpin::sim
