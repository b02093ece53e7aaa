#pragma once

#include <memory>
#include <span>

#include "client/scenery/mesh_data.hpp"

namespace Ogre {  // NOLINT(readability-identifier-naming)
class RenderOperation;
}

namespace hairpin::render {

/// One copy of a mesh. content/shaders/model.vert says what its state is.
struct Instance {
  glm::vec4 place{0, 0, 0, 1};  ///< And its scale.
  glm::vec4 turn{0, 0, 0, 1};   ///< A quaternion, with its real part last.
  glm::vec4 tint{1};            ///< And its fade, as content/shaders/fragment.glsl has it.
  glm::vec4 state{0};

  static Instance at(const Pose& pose, float scale = 1) {
    const Quat& turn = pose.rotation;
    return {{pose.position, scale}, {turn.x, turn.y, turn.z, turn.w}};
  }
};

/// Geometry in Ogre's buffers.
class GpuMesh {
 public:
  explicit GpuMesh(const scenery::MeshData& data = {});
  GpuMesh(GpuMesh&& other) noexcept;
  GpuMesh& operator=(GpuMesh&& other) noexcept;
  ~GpuMesh();

  void replace(const scenery::MeshData& data);
  std::size_t triangles() const;

  /// Good until the next call.
  const Ogre::RenderOperation& operation(std::span<const Instance> instances);

 private:
  struct Buffers;
  std::unique_ptr<Buffers> buffers_;
};

}  // namespace hairpin::render
