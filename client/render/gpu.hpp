#pragma once

// All drawing goes through here, to Ogre's render system. The passes order and cull their own work,
// so Ogre's scene graph is not used.

#include <functional>
#include <string_view>

#include "client/render/gpu_mesh.hpp"
#include "client/render/material.hpp"
#include "client/render/texture.hpp"

namespace hairpin::render {

enum class Sampling { nearest, smooth, tiled, tiled_finely, compare };

struct DrawCount {
  int calls = 0;
  std::int64_t triangles = 0;
  int shadow_calls = 0;  ///< Those of `calls` that drew into a shadow map.
};

/// A value or a texture is set by its name, and reaches every shader that declares it.
class Gpu {
 public:
  Gpu();
  Gpu(const Gpu&) = delete;
  Gpu& operator=(const Gpu&) = delete;
  ~Gpu();

  /// Sets the macros of all shaders from now on, such as "FOG,WIND". Each set is compiled when
  /// first drawn with.
  void define(std::string defines);

  /// Sets whether `tiled_finely` is trilinear, and how anisotropic it is.
  void set_filtering(bool trilinear, unsigned anisotropy);

  /// Sets a uniform: a float, or a vector or array of floats.
  template <class Floats>
  void set(std::string_view name, const Floats& value) {
    const std::size_t bytes = sizeof value;
    set_floats(name, {reinterpret_cast<const float*>(&value), bytes / sizeof(float)});
  }
  void set(std::string_view name, const glm::mat4& matrix) {
    set<glm::mat4>(name, glm::transpose(matrix));
  }
  void set(std::string_view name, const Texture& texture, Sampling sampling);

  /// `tile` is a corner and a size, as shares of the target. A mirror turns triangles over.
  void set_target(Ogre::RenderTarget& target, glm::vec4 tile = {0, 0, 1, 1}, bool mirrored = false);
  void clear_depth();
  void clear_to_white();
  void clear_to_black();

  /// Throws Error if a shader does not compile.
  void draw(const Material& material, GpuMesh& mesh, std::span<const Instance> instances = {});

  /// Runs a shader over all of the target, with `source` if it is given.
  void fill(std::string_view fragment, const Texture* source = nullptr,
            Blend blend = Blend::replace, std::string_view define = {});

  /// Runs `drawing`, and returns a function that repeats its calls. The meshes must outlive that.
  std::function<void()> record(const std::function<void()>& drawing);

  /// Returns what has been drawn since the last call.
  DrawCount take_count();

 private:
  void set_floats(std::string_view name, std::span<const float> values);

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace hairpin::render
