#include "core/physics/box_contacts.hpp"

#include <BulletCollision/CollisionDispatch/btBoxBoxDetector.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>

namespace hairpin::physics {
namespace {

class ContactList : public btDiscreteCollisionDetectorInterface::Result {
 public:
  ContactList(const Contact& kind, float margin, std::vector<Contact>& contacts)
      : kind_(kind), margin_(margin), contacts_(contacts) {}

  void setShapeIdentifiersA(int /*part*/, int /*index*/) override {}
  void setShapeIdentifiersB(int /*part*/, int /*index*/) override {}
  void addContactPoint(const btVector3& normal, const btVector3& on_second, btScalar gap) override {
    Contact& contact = contacts_.emplace_back(kind_);
    contact.point = from_bullet(on_second + normal * gap);
    contact.normal = from_bullet(normal);
    contact.gap = gap + margin_;
  }

 private:
  const Contact& kind_;
  float margin_;
  std::vector<Contact>& contacts_;
};

constexpr float rounding = 0.005F;  // m, of the edges of a ConvexSolid

/// Any shape, for Bullet's general test.
class ConvexSolid : public btConvexInternalShape {
 public:
  explicit ConvexSolid(const track::Box& box) : core_(box) {
    core_.half = glm::max(box.half - rounding, 1e-4F);
    m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE;
    m_collisionMargin = rounding;
  }

  btVector3 localGetSupportingVertexWithoutMargin(const btVector3& direction) const override {
    return to_bullet(core_.furthest_toward(from_bullet(direction)));
  }
  void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions,
                                                         btVector3* found,
                                                         int count) const override {
    std::transform(directions, directions + count, found, [this](const btVector3& direction) {
      return localGetSupportingVertexWithoutMargin(direction);
    });
  }
  void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override {
    inertia.setZero();  // No rigid body has this shape.
  }
  const char* getName() const override { return "Solid"; }

 private:
  track::Box core_;
};

}  // namespace

void find_box_contacts(const btTransform& first, Vec3 first_half, const btTransform& second,
                       Vec3 second_half, float margin, const Contact& kind,
                       std::vector<Contact>& contacts) {
  const btBoxShape first_shape(to_bullet(first_half));
  const btBoxShape second_shape(to_bullet(second_half + margin));
  btDiscreteCollisionDetectorInterface::ClosestPointInput input;
  input.m_transformA = first;
  input.m_transformB = second;
  ContactList list(kind, margin, contacts);
  btBoxBoxDetector(&first_shape, &second_shape).getClosestPoints(input, list, nullptr);
}

void find_box_contacts(const track::Box& first, const track::Box& second, float margin,
                       const Contact& kind, std::vector<Contact>& contacts) {
  const Vec3 beyond = glm::abs(second.to_local(first.pose.position)) - second.half;
  if (glm::length(glm::max(beyond, 0.0F)) >= glm::length(first.half) + margin) {
    return;
  }
  if (first.shape == track::Shape::box && second.shape == track::Shape::box) {
    find_box_contacts(to_bullet(first.pose), first.half, to_bullet(second.pose), second.half,
                      margin, kind, contacts);
    return;
  }
  const ConvexSolid first_shape(first);
  const ConvexSolid second_shape(second);
  // About the first, since single precision is too coarse for this far from the origin.
  btDiscreteCollisionDetectorInterface::ClosestPointInput input;
  input.m_transformA = to_bullet(Pose{Vec3(0), first.pose.rotation});
  input.m_transformB =
      to_bullet(Pose{second.pose.position - first.pose.position, second.pose.rotation});
  input.m_maximumDistanceSquared = square(margin + 2 * rounding);
  btVoronoiSimplexSolver simplex;
  btGjkEpaPenetrationDepthSolver depth;
  ContactList list(kind, 0, contacts);
  const std::size_t before = contacts.size();
  btGjkPairDetector(&first_shape, &second_shape, &simplex, &depth)
      .getClosestPoints(input, list, nullptr);
  for (Contact& contact : std::span(contacts).subspan(before)) {
    contact.point += first.pose.position;
  }
}

Contact contact_with(track::Material material) {
  return {{}, {}, 0, traits(material).friction, true, material};
}

void find_obstacle_contacts(const track::Box& box, Vec3 waist, float margin,
                            const track::Obstacles& obstacles, std::vector<Contact>& contacts) {
  const float reach = glm::length(box.half) + margin;
  for (const std::uint32_t index : obstacles.around(box.pose.position)) {
    const track::Obstacle& obstacle = obstacles.all()[index];
    if (obstacle.is_near(box.pose.position, reach) &&
        !(obstacle.drivable && obstacle.top_at(waist) < waist.z)) {
      find_box_contacts(box, obstacle.box, margin, contact_with(obstacle.material), contacts);
    }
  }
}

void move_to_waist(const Pose& body, std::span<Contact> contacts) {
  const Vec3 up = body.up();
  for (Contact& contact : contacts) {
    if (up.z > 0.7F && std::abs(glm::dot(contact.normal, up)) < 0.4F) {
      contact.point -= up * glm::dot(contact.point - body.position, up);
    }
  }
}

}  // namespace hairpin::physics
