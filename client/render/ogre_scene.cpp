#include "client/render/ogre_scene.hpp"

#include <OgreHardwareBufferManager.h>
#include <OgreMesh.h>
#include <OgreMeshManager.h>
#include <OgreSubMesh.h>

namespace hairpin::render {
namespace {

void upload_vertices(const std::vector<Vertex>& vertices, Ogre::VertexData& target) {
  Ogre::VertexDeclaration& layout = *target.vertexDeclaration;
  layout.addElement(0, offsetof(Vertex, position), Ogre::VET_FLOAT3, Ogre::VES_POSITION);
  layout.addElement(0, offsetof(Vertex, normal), Ogre::VET_FLOAT3, Ogre::VES_NORMAL);
  layout.addElement(0, offsetof(Vertex, colour), Ogre::VET_FLOAT3, Ogre::VES_TEXTURE_COORDINATES,
                    0);
  layout.addElement(0, offsetof(Vertex, detail), Ogre::VET_FLOAT4, Ogre::VES_TEXTURE_COORDINATES,
                    1);
  const auto buffer = Ogre::HardwareBufferManager::getSingleton().createVertexBuffer(
      sizeof(Vertex), vertices.size(), Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY);
  buffer->writeData(0, buffer->getSizeInBytes(), vertices.data(), true);
  target.vertexBufferBinding->setBinding(0, buffer);
  target.vertexCount = vertices.size();
}

void upload_indices(const std::vector<std::uint32_t>& indices, Ogre::IndexData& target) {
  target.indexBuffer = Ogre::HardwareBufferManager::getSingleton().createIndexBuffer(
      Ogre::HardwareIndexBuffer::IT_32BIT, indices.size(),
      Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY);
  target.indexBuffer->writeData(0, target.indexBuffer->getSizeInBytes(), indices.data(), true);
  target.indexCount = indices.size();
}

}  // namespace

void aim(Ogre::SceneNode& node, Vec3 direction) {
  const Vec3 back = -glm::normalize(direction);
  const Vec3 right = glm::normalize(glm::cross(z_axis, back));
  node.setOrientation(
      Ogre::Quaternion(to_ogre(right), to_ogre(glm::cross(back, right)), to_ogre(back)));
}

SceneGroup::SceneGroup(Ogre::SceneManager& scene)
    : scene_(scene), root_(scene.getRootSceneNode()->createChildSceneNode()) {}

SceneGroup::~SceneGroup() {
  for (Ogre::Entity* entity : entities_) {
    scene_.destroyEntity(entity);
  }
  root_->removeAndDestroyAllChildren();
  scene_.destroySceneNode(root_);
  for (const Ogre::MeshPtr& mesh : meshes_) {
    Ogre::MeshManager::getSingleton().remove(mesh);
  }
}

Ogre::MeshPtr SceneGroup::upload(const MeshData& data, const std::string& material) {
  static int meshes_made = 0;
  Ogre::MeshPtr mesh = Ogre::MeshManager::getSingleton().createManual(std::to_string(++meshes_made),
                                                                      Ogre::RGN_DEFAULT);
  mesh->sharedVertexData = OGRE_NEW Ogre::VertexData();
  upload_vertices(data.vertices, *mesh->sharedVertexData);
  Ogre::SubMesh& part = *mesh->createSubMesh();
  upload_indices(data.indices, *part.indexData);
  part.setMaterialName(material);

  Ogre::AxisAlignedBox bounds;
  for (const Vertex& vertex : data.vertices) {
    bounds.merge(to_ogre(vertex.position));
  }
  mesh->_setBounds(bounds);
  mesh->setAutoBuildEdgeLists(false);
  mesh->load();
  return meshes_.emplace_back(std::move(mesh));
}

Ogre::Entity& SceneGroup::add(const Ogre::MeshPtr& mesh, Ogre::SceneNode& parent) {
  Ogre::Entity* entity = entities_.emplace_back(scene_.createEntity(mesh));
  parent.createChildSceneNode()->attachObject(entity);
  return *entity;
}

}  // namespace hairpin::render
