#include "core/sim/world.hpp"

#include "core/sim/prop_bodies.hpp"
#include "core/sim/time_step.hpp"

namespace hairpin::sim {
namespace {

constexpr float wake_length = 45;  // m

/// The wake lies along the leader's path, and fades with distance behind it and to the side.
float slipstream_behind(const RacerBody& leader, const RacerBody& follower) {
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
  Pool<RacerBody> cars;
};

}  // namespace

/// Bullet's step, with its cached pairs and manifolds replaced by contacts that are found afresh,
/// in a fixed order.
class World::Dynamics : public BulletParts, public btDiscreteDynamicsWorld {
 public:
  explicit Dynamics(const track::Track& on)
      : btDiscreteDynamicsWorld(&dispatcher, &broadphase, &solver, &configuration),
        track(on),
        props_(on) {}

  void advance(const Surroundings& surroundings) {
    set_conditions();
    updateActions(tick_seconds);
    props_.load(surroundings);
    find_contacts();
    props_.meet_the_rest(gathered_);
    gathered_.solve(solver, dispatcher);
    integrateTransforms(tick_seconds);
    read_bodies();
    props_.move();
  }

  /// So that only a pile-up makes a step allocate.
  void make_room() {
    constexpr std::size_t usual_moving_props = 24;
    const auto count = static_cast<std::size_t>(getNumCollisionObjects());
    contacts.reserve(64);
    solid_cars_.reserve(count);
    gathered_.make_room(count + track.furniture.hazards.size() +
                        std::min(track.furniture.loose.size(), usual_moving_props));
  }

  const track::Track& track;
  float grip = 1;
  std::vector<Contact> contacts;

 private:
  /// Of those that are awake.
  void for_each_car(auto visit) {
    cars.for_each([&](RacerBody& car) {
      if (!car.asleep && !car.settings.board) {
        visit(car);
      }
    });
  }

  void read_bodies() {
    for_each_car([](RacerBody& car) { car.read_body(); });
  }

  void set_conditions() {
    solid_cars_.clear();
    for_each_car([&](RacerBody& car) {
      car.conditions = {grip, 0, car.conditions.modifiers};
      if (car.state.ghost) {
        return;
      }
      for (RacerBody* other : solid_cars_) {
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
    solid_cars_.clear();
    for_each_car([&](RacerBody& car) {
      contacts.clear();
      find_track_contacts(car.settings, car.state, car.readings.place, track, contacts);
      gathered_.include(car.body);
      add_contacts(car, nullptr);
      props_.meet(car, gathered_);
      if (car.state.ghost) {
        return;
      }
      for (RacerBody* other : solid_cars_) {
        if (could_touch(car.settings, car.state.pose, other->settings, other->state.pose)) {
          contacts.clear();
          find_car_contacts(car.settings, car.state.pose, other->settings, other->state.pose,
                            contacts);
          add_contacts(car, other);
        }
      }
      solid_cars_.push_back(&car);
    });
  }

  void add_contacts(RacerBody& car, RacerBody* other) {
    btRigidBody* second = other == nullptr ? nullptr : &other->body;
    for (const Contact& contact : contacts) {
      gathered_.add(car.body, second, contact);
      const float closing = ContactSolver::closing_speed(car.body, second, contact);
      car.note_impact(closing, contact);
      if (other != nullptr) {
        other->note_impact(closing, contact);
      }
    }
  }

  PropBodies props_;
  // Kept between ticks only for their capacity.
  ContactSolver gathered_;
  std::vector<RacerBody*> solid_cars_;
};

World::World(const track::Track& track) : dynamics_(std::make_unique<Dynamics>(track)) {}

World::~World() = default;

Handle World::add_car(const CarSettings& settings, const CarState& state) {
  const Handle handle =
      dynamics_->cars.add(std::make_unique<RacerBody>(settings, dynamics_->track));
  RacerBody& car = dynamics_->cars[handle];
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

void World::set_modifiers(Handle car, const Modifiers& modifiers) {
  dynamics_->cars[car].conditions.modifiers = modifiers;
}

RiderState& World::rider(Handle board) {
  return dynamics_->cars[board].rider;
}

bool World::overlaps_another(Handle car) const {
  const RacerBody& own = dynamics_->cars[car];
  dynamics_->contacts.clear();
  dynamics_->cars.for_each([&](const RacerBody& other) {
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

void World::step(const Surroundings& surroundings) {
  dynamics_->advance(surroundings);
}

}  // namespace hairpin::sim
