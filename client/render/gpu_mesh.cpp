#include "client/render/gpu_mesh.hpp"

#include <bit>
#include <optional>

#include <OgreHardwareBufferManager.h>
#include <OgreRenderOperation.h>

namespace hairpin::render {

using scenery::Vertex;

struct GpuMesh::Buffers {
  Ogre::HardwareVertexBufferSharedPtr vertices;
  Ogre::HardwareVertexBufferSharedPtr instances;
  Ogre::HardwareVertexBufferSharedPtr influences;
  std::optional<Ogre::VertexData> layout;
  Ogre::IndexData indices;
  Ogre::RenderOperation operation;

  /// Room for `count` elements. A buffer that has had to grow gets spare room.
  void reserve(Ogre::HardwareVertexBufferSharedPtr& buffer, std::size_t element,
               std::size_t count) {
    if (!buffer || buffer->getNumVertices() < count) {
      buffer = Ogre::HardwareBufferManager::getSingleton().createVertexBuffer(
          element, buffer ? std::bit_ceil(count) : count,
          Ogre::HardwareBuffer::HBU_DYNAMIC_WRITE_ONLY);
      layout.reset();
    }
  }

  void lay_out() {
    Ogre::VertexDeclaration& fields = *layout.emplace().vertexDeclaration;
    constexpr auto extra = Ogre::VES_TEXTURE_COORDINATES;
    fields.addElement(0, offsetof(Vertex, position), Ogre::VET_FLOAT3, Ogre::VES_POSITION);
    fields.addElement(0, offsetof(Vertex, normal), Ogre::VET_FLOAT3, Ogre::VES_NORMAL);
    fields.addElement(0, offsetof(Vertex, colour), Ogre::VET_FLOAT3, extra, 0);
    fields.addElement(0, offsetof(Vertex, detail), Ogre::VET_FLOAT4, extra, 1);
    layout->vertexBufferBinding->setBinding(0, vertices);
    if (instances) {
      for (std::uint16_t field = 0; field < 4; ++field) {
        fields.addElement(1, field * sizeof(glm::vec4), Ogre::VET_FLOAT4, extra, 2 + field);
      }
      instances->setIsInstanceData(true);
      layout->vertexBufferBinding->setBinding(1, instances);
    }
    if (influences) {
      fields.addElement(2, offsetof(scenery::Influence, bones), Ogre::VET_FLOAT4, extra, 6);
      fields.addElement(2, offsetof(scenery::Influence, shares), Ogre::VET_FLOAT4, extra, 7);
      layout->vertexBufferBinding->setBinding(2, influences);
    }
    layout->vertexCount = vertices->getNumVertices();
    operation.vertexData = &*layout;
    operation.indexData = &indices;
    operation.useGlobalInstancingVertexBufferIsAvailable = false;
  }
};

GpuMesh::GpuMesh(const scenery::MeshData& data) : buffers_(std::make_unique<Buffers>()) {
  replace(data);
}

GpuMesh::GpuMesh(GpuMesh&& other) noexcept = default;
GpuMesh& GpuMesh::operator=(GpuMesh&& other) noexcept = default;
GpuMesh::~GpuMesh() = default;

void GpuMesh::replace(const scenery::MeshData& data) {
  const std::size_t count = data.indices.size();
  buffers_->indices.indexCount = count;
  if (count == 0) {
    return;
  }
  buffers_->reserve(buffers_->vertices, sizeof(Vertex), data.vertices.size());
  buffers_->vertices->writeData(0, sizeof(Vertex) * data.vertices.size(), data.vertices.data(),
                                true);
  if (const std::span influences(data.influences); !influences.empty()) {
    buffers_->reserve(buffers_->influences, sizeof(scenery::Influence), influences.size());
    buffers_->influences->writeData(0, influences.size_bytes(), influences.data(), true);
  }
  Ogre::HardwareIndexBufferSharedPtr& indices = buffers_->indices.indexBuffer;
  if (!indices || indices->getNumIndexes() < count) {
    indices = Ogre::HardwareBufferManager::getSingleton().createIndexBuffer(
        Ogre::HardwareIndexBuffer::IT_32BIT, indices ? std::bit_ceil(count) : count,
        Ogre::HardwareBuffer::HBU_DYNAMIC_WRITE_ONLY);
  }
  indices->writeData(0, sizeof(std::uint32_t) * count, data.indices.data(), true);
}

std::size_t GpuMesh::triangles() const {
  return buffers_->indices.indexCount / 3;
}

const Ogre::RenderOperation& GpuMesh::operation(std::span<const Instance> instances) {
  if (!instances.empty()) {
    buffers_->reserve(buffers_->instances, sizeof(Instance), instances.size());
    buffers_->instances->writeData(0, instances.size_bytes(), instances.data(), true);
  }
  if (!buffers_->layout) {
    buffers_->lay_out();
  }
  buffers_->operation.numberOfInstances = std::max<std::size_t>(instances.size(), 1);
  return buffers_->operation;
}

}  // namespace hairpin::render
