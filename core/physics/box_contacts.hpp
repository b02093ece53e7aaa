#pragma once

// Private to this folder: where boxes, and the shapes in them, touch, or are about to.

#include "core/physics/bullet_types.hpp"
#include "core/physics/contacts.hpp"

namespace hairpin::physics {

/// Appends the contacts between two boxes that overlap, or come within about `margin` of it. Each
/// is like `kind` but for its place.
void find_box_contacts(const track::Box& first, const track::Box& second, float margin,
                       const Contact& kind, std::vector<Contact>& contacts);
void find_box_contacts(const btTransform& first, Vec3 first_half, const btTransform& second,
                       Vec3 second_half, float margin, const Contact& kind,
                       std::vector<Contact>& contacts);

/// A contact with a prop of this material, but for its place.
Contact contact_with(track::Material material);

inline track::Box body_box(const BodySettings& body, const Pose& pose) {
  return {{pose.to_world(body.body_centre()), pose.rotation}, body.size / 2.0F};
}

/// Appends those of a box with the fixed props. It stands on one that is drivable and whose top is
/// below `waist`, which is the ground's business.
void find_obstacle_contacts(const track::Box& box, Vec3 waist, float margin,
                            const track::Obstacles& obstacles, std::vector<Contact>& contacts);

/// Moves the contacts that push an upright racer sideways to the height of its centre of mass, so
/// that a hit does not trip it up.
void move_to_waist(const Pose& body, std::span<Contact> contacts);

}  // namespace hairpin::physics
