#include "core/sim/box_contacts.hpp"

#include <BulletCollision/CollisionDispatch/btBoxBoxDetector.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>

namespace hairpin::sim {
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
  if (glm::length(glm::max(beyond, 0.0F)) < glm::length(first.half) + margin) {
    find_box_contacts(to_bullet(first.pose), first.half, to_bullet(second.pose), second.half,
                      margin, kind, contacts);
  }
}

Contact contact_with(track::Material material) {
  constexpr std::array<float, track::material_names.size()> frictions{0.2F, 0.12F, 0.2F, 0.35F};
  return {{}, {}, 0, frictions.at(static_cast<std::size_t>(material)), true, material};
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

void move_to_waist(const Pose& car, std::span<Contact> contacts) {
  const Vec3 up = car.up();
  for (Contact& contact : contacts) {
    if (up.z > 0.7F && std::abs(glm::dot(contact.normal, up)) < 0.4F) {
      contact.point -= up * glm::dot(contact.point - car.position, up);
    }
  }
}

}  // namespace hairpin::sim
