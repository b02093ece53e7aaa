#include "core/physics/world.hpp"

#include <deque>

#include "core/physics/prop_bodies.hpp"
#include "core/physics/time_step.hpp"

namespace hairpin::physics {
namespace {

constexpr float wake_length = 45;  // m

/// The wake lies along the leader's path, and fades with distance behind it and to the side.
float slipstream_behind(const RigidRacer& leader, const RigidRacer& follower) {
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
  std::deque<RigidRacer> racers;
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
    for_each_moving([](RigidRacer& racer) { racer.read_rigid_body(); });
    props_.move();
  }

  /// Reserves memory, so that only a pile-up makes a step allocate.
  void make_room() {
    constexpr std::size_t usual_moving_props = 24;
    const auto count = static_cast<std::size_t>(getNumCollisionObjects());
    contacts.reserve(64);
    solid_racers_.reserve(count);
    gathered_.make_room(count + track.objects.hazards.size() +
                        std::min(track.objects.loose.size(), usual_moving_props));
  }

  const track::Track& track;
  float grip = 1;
  std::vector<Contact> contacts;

 private:
  /// Visits the bodies that the world has to move: those that are rigid and awake.
  void for_each_moving(auto visit) {
    for (RigidRacer& racer : racers) {
      if (!racer.asleep && racer.is_rigid) {
        visit(racer);
      }
    }
  }

  void set_conditions() {
    solid_racers_.clear();
    for_each_moving([&](RigidRacer& racer) {
      racer.conditions = {grip, 0, racer.conditions.modifiers};
      if (racer.state.ghost) {
        return;
      }
      for (RigidRacer* other : solid_racers_) {
        const Vec3 apart = racer.state.pose.position - other->state.pose.position;
        if (glm::dot(apart, apart) < square(wake_length)) {
          racer.conditions.slipstream =
              std::max(racer.conditions.slipstream, slipstream_behind(*other, racer));
          other->conditions.slipstream =
              std::max(other->conditions.slipstream, slipstream_behind(racer, *other));
        }
      }
      solid_racers_.push_back(&racer);
    });
  }
  void find_contacts() {
    solid_racers_.clear();
    for_each_moving([&](RigidRacer& racer) {
      contacts.clear();
      find_track_contacts(racer.settings, racer.state, racer.readings.place, track, contacts);
      gathered_.include(racer.rigid);
      add_contacts(racer, nullptr);
      props_.meet(racer, gathered_);
      if (racer.state.ghost) {
        return;
      }
      for (RigidRacer* other : solid_racers_) {
        if (could_touch(racer.settings, racer.state.pose, other->settings, other->state.pose)) {
          contacts.clear();
          find_racer_contacts(racer.settings, racer.state.pose, other->settings, other->state.pose,
                              contacts);
          add_contacts(racer, other);
        }
      }
      solid_racers_.push_back(&racer);
    });
  }

  void add_contacts(RigidRacer& racer, RigidRacer* other) {
    btRigidBody* second = other == nullptr ? nullptr : &other->rigid;
    for (const Contact& contact : contacts) {
      gathered_.add(racer.rigid, second, contact);
      const float closing = ContactSolver::closing_speed(racer.rigid, second, contact);
      racer.note_impact(closing, contact);
      if (other != nullptr) {
        other->note_impact(closing, contact);
        racer.note_touch(*other, closing);
        other->note_touch(racer, closing);
      }
    }
  }

  PropBodies props_;
  // Kept between ticks only for their capacity.
  ContactSolver gathered_;
  std::vector<RigidRacer*> solid_racers_;
};

World::World(const track::Track& track) : dynamics_(std::make_unique<Dynamics>(track)) {}

World::~World() = default;

int World::add(std::unique_ptr<Body> body) {
  RigidRacer& racer = dynamics_->racers.emplace_back(std::move(body), dynamics_->track);
  dynamics_->addRigidBody(&racer.rigid);
  dynamics_->addAction(&racer);
  dynamics_->make_room();
  racer.number = size();
  bodies_.push_back(racer.body.get());
  return racer.number;
}

void World::locate(int number) {
  dynamics_->racers[number].locate();
}

void World::set_asleep(int number, bool asleep) {
  dynamics_->racers[number].asleep = asleep;
}

void World::set_modifiers(int number, const Modifiers& modifiers) {
  dynamics_->racers[number].conditions.modifiers = modifiers;
}

bool World::overlaps_another(int number) const {
  const RigidRacer& own = dynamics_->racers[number];
  dynamics_->contacts.clear();
  for (const RigidRacer& other : dynamics_->racers) {
    if (&other != &own && !other.state.ghost &&
        could_touch(own.settings, own.state.pose, other.settings, other.state.pose)) {
      find_racer_contacts(own.settings, own.state.pose, other.settings, other.state.pose,
                          dynamics_->contacts);
    }
  }
  return !dynamics_->contacts.empty();
}

void World::set_grip(float grip) {
  dynamics_->grip = grip;
}

void World::step(const Surroundings& surroundings) {
  dynamics_->advance(surroundings);
}

}  // namespace hairpin::physics
