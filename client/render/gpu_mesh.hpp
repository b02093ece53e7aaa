#pragma once

#include <memory>
#include <span>

#include "client/render/instance.hpp"
#include "client/scenery/mesh_data.hpp"

namespace Ogre {  // NOLINT(readability-identifier-naming)
class RenderOperation;
}

namespace hairpin::render {

/// Geometry in Ogre's buffers.
class GpuMesh {
 public:
  explicit GpuMesh(const scenery::MeshData& data = {});
  GpuMesh(GpuMesh&& other) noexcept;
  GpuMesh& operator=(GpuMesh&& other) noexcept;
  ~GpuMesh();

  void replace(const scenery::MeshData& data);
  std::size_t triangles() const;

  /// The result is valid until the next call.
  const Ogre::RenderOperation& operation(std::span<const Instance> instances);

 private:
  struct Buffers;
  std::unique_ptr<Buffers> buffers_;
};

}  // namespace hairpin::render
