#pragma once

#include "client/render/view.hpp"
#include "client/scenery/people.hpp"

namespace hairpin::render {

/// Draws people, whose meshes the vertex shader bends to their bones.
class ActorVisuals {
 public:
  void draw(const Pass& pass, std::span<const scenery::Actor> actors);

 private:
  std::map<std::string, GpuMesh> meshes_;
};

}  // namespace hairpin::render
