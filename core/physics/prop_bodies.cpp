#include "core/physics/prop_bodies.hpp"

#include "core/physics/box_contacts.hpp"
#include "core/physics/time_step.hpp"

namespace hairpin::physics {
namespace {

using Phase = PropState::Phase;

constexpr float unstoppable = 1e7F;  // kg, of a hazard
constexpr float prop_friction = 0.6F;
constexpr float still_speed = 0.2F;  // m/s
constexpr int ticks_to_rest = 15;
constexpr float fastest_prop = 80;  // m/s, and rad/s

Vec3 at_most(Vec3 vector, float length) {
  return vector * std::min(length / (glm::length(vector) + 1e-9F), 1.0F);
}

float margin_between(const btRigidBody& first, Vec3 velocity) {
  return 0.01F + glm::distance(from_bullet(first.getLinearVelocity()), velocity) * tick_seconds;
}

/// The points of a shape that could be the first to touch ground that lies toward `down`.
void for_each_foot(const track::Box& box, Vec3 down, auto visit) {
  const Vec3 local = glm::conjugate(box.pose.rotation) * down;
  const bool has_corners = box.shape == track::Shape::box || box.shape == track::Shape::triangle;
  for (int corner = 0; has_corners && corner < 8; ++corner) {
    visit(box.furthest_toward(2.0F * Vec3(corner % 2, corner / 2 % 2, corner / 4) - 1.0F));
  }
  const float radius = box.radius();
  if (box.shape == track::Shape::sphere) {
    visit(radius * local);
  }
  for (const float end : {-1.0F, 1.0F}) {
    if (box.shape == track::Shape::capsule) {
      visit(radius * local + end * (box.half.z - radius) * z_axis);
    } else if (box.shape == track::Shape::cylinder) {
      const Vec2 lowest = radius * glm::normalize(Vec2(local) + Vec2(1e-6F, 0));
      for (const Vec2 rim : {lowest, left_of(lowest), -lowest, -left_of(lowest)}) {
        visit(Vec3(rim, end * box.half.z));
      }
    }
  }
}

/// A road's barriers keep a prop in, as they do a car.
void find_barrier_contact(const track::Road& road, Vec3 middle, float radius, float margin,
                          std::vector<Contact>& contacts) {
  const auto place = road.locate(middle);
  if (!place) {
    return;
  }
  const track::RoadSection section = road.section(*place);
  const float gap = section.side(place->offset).barrier - std::abs(place->offset) - radius;
  const Vec3 inward(left_of(section.forward) * (place->offset >= 0 ? -1.0F : 1.0F), 0);
  if (gap < 2 * margin && middle.z < section.point(place->offset).z + track::barrier_height) {
    contacts.push_back({middle - inward * radius, inward, gap, prop_friction, false});
  }
}

}  // namespace

Pose hazard_pose(const track::Hazard& hazard, std::span<const std::int32_t> fired_at, double tick) {
  if (hazard.trigger >= 0) {
    const bool fired = hazard.trigger < std::ssize(fired_at) && fired_at[hazard.trigger] > 0;
    tick = fired ? tick - fired_at[hazard.trigger] : 0;
  }
  return hazard.pose_at(tick / ticks_per_second);
}

PropBodies::Body::Body(const track::PropKind& of_kind, float of_scale, float kilograms)
    : kind(of_kind),
      whole(kind.body()),
      scale(of_scale),
      half(whole.size * (scale / 2)),
      shape(to_bullet(half)),
      // Its inertia is a cube's, since a thin thing with its true inertia spins up faster than a
      // tick can follow.
      rigid(kilograms, nullptr, &shape, to_bullet(Vec3(kilograms * glm::dot(half, half) / 3.5F))) {
  rigid.setFlags(BT_DISABLE_WORLD_GRAVITY);
}

void PropBodies::Body::for_each_part(const Pose& pose, auto visit) const {
  if (kind.volumes.size() == 1) {
    visit(track::Box{pose, half, whole.shape, whole.apex}, whole.material.value_or(kind.material));
    return;
  }
  const Pose origin{pose.to_world(-scale * whole.middle.position), pose.rotation};
  for (const track::Volume& volume : kind.volumes) {
    visit(track::box_of(volume, origin, scale), volume.material.value_or(kind.material));
  }
}

PropBodies::PropBodies(const track::Track& track) : track_(track) {
  const track::Objects& objects = track.objects;
  for (const track::Prop& prop : objects.loose) {
    const track::PropKind& kind = objects.kinds[prop.kind];
    props_.emplace_back(kind, prop.scale, kind.mass * square(prop.scale) * prop.scale);
    radii_.push_back(glm::length(props_.back().half));
    largest_radius_ = std::max(largest_radius_, radii_.back());
  }
  for (const track::Hazard& hazard : objects.hazards) {
    const track::PropKind& kind = objects.kinds[hazard.kind];
    hazards_.emplace_back(kind, 1, unstoppable);
  }
  moving_.reserve(props_.size());
  contacts_.reserve(64);
}

void PropBodies::load(const Surroundings& surroundings) {
  states_ = surroundings.props;
  moving_.clear();
  for (int prop = 0; prop < std::ssize(states_); ++prop) {
    if (states_[prop].phase == Phase::moving) {
      wake(prop);
    }
  }
  for (std::size_t i = 0; i < hazards_.size(); ++i) {
    const auto box_at = [&](int tick) {
      return track::box_of(hazards_[i].whole,
                           hazard_pose(track_.objects.hazards[i], surroundings.fired_at, tick));
    };
    const Pose now = box_at(surroundings.tick).pose;
    const Pose next = box_at(surroundings.tick + 1).pose;
    const Quat turn = next.rotation * glm::conjugate(now.rotation);
    // A hazard that leaps back to the start of its path strikes nothing on the way.
    const float rate = glm::distance(now.position, next.position) < 2 ? ticks_per_second : 0;
    btRigidBody& rigid = hazards_[i].rigid;
    rigid.setLinearVelocity(to_bullet((next.position - now.position) * rate));
    rigid.setAngularVelocity(
        to_bullet(Vec3(turn.x, turn.y, turn.z) * std::copysign(2 * rate, turn.w)));
    rigid.setCenterOfMassTransform(to_bullet(now));
  }
}

void PropBodies::wake(int prop) {
  constexpr float air = 0.997F;  // What is left of a speed after a tick.
  constexpr float tumbling = 0.985F;
  PropState& state = states_[prop];
  state.phase = Phase::moving;
  const float water = track_.depth_at(state.pose.position) > 0 ? 0.93F : 1;
  btRigidBody& rigid = props_[prop].rigid;
  rigid.setLinearVelocity(
      to_bullet(state.velocity * air * water - gravity * tick_seconds * z_axis));
  rigid.setAngularVelocity(to_bullet(state.angular_velocity * tumbling * water));
  rigid.setCenterOfMassTransform(to_bullet(state.pose));
  moving_.push_back(prop);
}

void PropBodies::for_each_near(Vec3 place, float reach, auto visit) {
  constexpr float furthest_move = 1.5F;  // m
  const float widest = reach + largest_radius_ + furthest_move;
  for (const PropState& state : states_) {
    if (std::abs(state.pose.position.x - place.x) > widest) {
      continue;
    }
    const auto prop = static_cast<int>(&state - states_.data());
    const Vec3 apart = state.pose.position - place;
    if (glm::dot(apart, apart) < square(reach + radii_[prop] + furthest_move) &&
        state.phase != Phase::broken) {
      visit(prop);
    }
  }
}

float PropBodies::strike(btRigidBody& striker, auto for_each_part, int prop,
                         ContactSolver& solver) {
  PropState& state = states_[prop];
  Body& struck = props_[prop];
  contacts_.clear();
  for_each_part([&](const track::Box& box, track::Material /*own*/) {
    struck.for_each_part(state.pose, [&](const track::Box& part, track::Material material) {
      find_box_contacts(box, part, margin_between(striker, state.velocity), contact_with(material),
                        contacts_);
    });
  });
  if (contacts_.empty()) {
    return 0;
  }
  if (state.phase == Phase::resting) {
    wake(prop);
  }
  float closing = 0;
  for (const Contact& contact : contacts_) {
    closing = std::max(closing, ContactSolver::closing_speed(striker, &struck.rigid, contact));
  }
  const float felt =
      closing * struck.rigid.getMass() / (struck.rigid.getMass() + striker.getMass());
  if (struck.kind.breaks_at > 0 && closing > struck.kind.breaks_at) {
    state = {state.pose, from_bullet(striker.getLinearVelocity()), Vec3(0), Phase::broken};
    striker.setLinearVelocity(striker.getLinearVelocity() +
                              to_bullet(contacts_.front().normal * felt));
    return felt;
  }
  state.still_ticks = closing > still_speed ? 0 : state.still_ticks;
  for (const Contact& contact : contacts_) {
    solver.add(striker, &struck.rigid, contact);
  }
  return felt;
}

void PropBodies::meet(RigidRacer& racer, ContactSolver& solver) {
  const track::Box box = body_box(racer.settings, racer.state.pose);
  const float reach = glm::length(box.half);
  for_each_near(box.pose.position, reach, [&](int prop) {
    const auto bodywork = [&](auto visit) { visit(box, track::Material::metal); };
    if (const float speed = strike(racer.rigid, bodywork, prop, solver); speed > 0) {
      racer.note_impact(speed, contacts_.front());
    }
  });
  for (Body& hazard : hazards_) {
    const float margin = margin_between(hazard.rigid, racer.state.velocity);
    if (glm::distance(from_bullet(hazard.rigid.getCenterOfMassPosition()), box.pose.position) >
        reach + glm::length(hazard.half) + margin) {
      continue;
    }
    contacts_.clear();
    hazard.for_each_part(hazard.box().pose, [&](const track::Box& part, track::Material material) {
      find_box_contacts(box, part, margin, contact_with(material), contacts_);
    });
    move_to_waist(racer.state.pose, contacts_);
    for (const Contact& contact : contacts_) {
      racer.note_impact(ContactSolver::closing_speed(racer.rigid, &hazard.rigid, contact), contact);
      solver.add(racer.rigid, &hazard.rigid, contact);
    }
  }
}

void PropBodies::meet_the_ground(int prop, ContactSolver& solver) {
  Body& body = props_[prop];
  const Pose& pose = states_[prop].pose;
  const float margin = margin_between(body.rigid, Vec3(0));
  contacts_.clear();
  body.for_each_part(pose, [&](const track::Box& box, track::Material material) {
    find_obstacle_contacts(box, box.pose.position, margin, track_.obstacles, contacts_);
    const Vec3 down = box.shape == track::Shape::box
                          ? -z_axis
                          : -track_.ground_below(box.pose.position, 0).normal;
    for_each_foot(box, down, [&](Vec3 foot) {
      const Vec3 point = box.pose.to_world(foot);
      const track::Ground ground = track_.ground_below(point, box.pose.position.z - point.z);
      if (const float gap = (point.z - ground.height) * ground.normal.z; gap < 2 * margin) {
        contacts_.push_back({point, ground.normal, gap, prop_friction, false, material});
      }
    });
  });
  find_barrier_contact(track_.road, pose.position, std::min(body.half.x, body.half.y), margin,
                       contacts_);
  for (const Contact& contact : contacts_) {
    solver.add(body.rigid, nullptr, contact);
  }
}

/// A prop that has all but stopped leans on those at rest without waking them, so a heap can
/// settle.
void PropBodies::meet_neighbours(int prop, ContactSolver& solver) {
  Body& body = props_[prop];
  const track::Box box{states_[prop].pose, body.half};
  const bool stirs = glm::length(states_[prop].velocity) > 2 * still_speed;
  for_each_near(box.pose.position, radii_[prop], [&](int other) {
    const PropState& state = states_[other];
    const auto met = std::ranges::find(moving_, other) <= std::ranges::find(moving_, prop);
    if (met) {
      return;
    }
    contacts_.clear();
    body.for_each_part(box.pose, [&](const track::Box& own, track::Material /*material*/) {
      props_[other].for_each_part(state.pose, [&](const track::Box& part, track::Material /*its*/) {
        find_box_contacts(own, part, margin_between(body.rigid, state.velocity),
                          {{}, {}, 0, prop_friction, false}, contacts_);
      });
    });
    if (!contacts_.empty() && stirs && state.phase == Phase::resting) {
      wake(other);
    }
    for (const Contact& contact : contacts_) {
      solver.add(body.rigid, state.phase == Phase::moving ? &props_[other].rigid : nullptr,
                 contact);
    }
  });
}

void PropBodies::meet_the_rest(ContactSolver& solver) {
  for (Body& hazard : hazards_) {
    solver.include(hazard.rigid);
    if (!hazard.rigid.getLinearVelocity().isZero()) {
      const track::Box box = hazard.box();
      const auto parts = [&](auto visit) { hazard.for_each_part(box.pose, visit); };
      for_each_near(box.pose.position, glm::length(box.half),
                    [&](int prop) { strike(hazard.rigid, parts, prop, solver); });
    }
  }
  // NOLINTNEXTLINE(modernize-loop-convert): those that are woken are added as it goes.
  for (std::size_t i = 0; i < moving_.size(); ++i) {
    const int prop = moving_[i];
    solver.include(props_[prop].rigid);
    if (states_[prop].phase == Phase::moving) {
      meet_the_ground(prop, solver);
      meet_neighbours(prop, solver);
    }
  }
}

void PropBodies::move() {
  for (const int prop : moving_) {
    PropState& state = states_[prop];
    if (state.phase != Phase::moving) {
      continue;
    }
    btRigidBody& rigid = props_[prop].rigid;
    btTransform next;
    rigid.predictIntegratedTransform(tick_seconds, next);
    state.pose = from_bullet(next);
    state.velocity = at_most(from_bullet(rigid.getLinearVelocity()), fastest_prop);
    state.angular_velocity = at_most(from_bullet(rigid.getAngularVelocity()), fastest_prop);
    const bool still =
        glm::length(state.velocity) + radii_[prop] * glm::length(state.angular_velocity) <
        still_speed;
    state.still_ticks = static_cast<std::uint8_t>(still ? state.still_ticks + 1 : 0);
    if (state.still_ticks >= ticks_to_rest) {
      state = {state.pose};
    }
  }
}

}  // namespace hairpin::physics
