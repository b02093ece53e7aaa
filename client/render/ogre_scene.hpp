#pragma once

// Private to this folder: Ogre's headers stay out of the rest of the program.

#include <OgreEntity.h>
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>

#include "client/render/mesh_data.hpp"

namespace hairpin::render {

inline Ogre::Vector3 to_ogre(Vec3 value) {
  return {value.x, value.y, value.z};
}

inline void set_pose(Ogre::SceneNode& node, const Pose& pose) {
  node.setPosition(to_ogre(pose.position));
  node.setOrientation(pose.rotation.w, pose.rotation.x, pose.rotation.y, pose.rotation.z);
}

/// Points a camera's node along `direction`, with the horizon level.
void aim(Ogre::SceneNode& node, Vec3 direction);

/// Owns a set of meshes, entities and nodes, and takes them out of the scene when it goes.
class SceneGroup {
 public:
  explicit SceneGroup(Ogre::SceneManager& scene);
  SceneGroup(const SceneGroup&) = delete;
  SceneGroup& operator=(const SceneGroup&) = delete;
  ~SceneGroup();

  Ogre::SceneNode& root() { return *root_; }
  Ogre::MeshPtr upload(const MeshData& data, const std::string& material);

  /// Shows `mesh` on a new node under `parent`.
  Ogre::Entity& add(const Ogre::MeshPtr& mesh, Ogre::SceneNode& parent);

 private:
  Ogre::SceneManager& scene_;
  Ogre::SceneNode* root_;
  std::vector<Ogre::MeshPtr> meshes_;
  std::vector<Ogre::Entity*> entities_;
};

}  // namespace hairpin::render
