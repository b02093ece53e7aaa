#pragma once

#include <memory>
#include <string>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

namespace Ogre {  // NOLINT(readability-identifier-naming)
class RenderTarget;
class Texture;
}  // namespace Ogre

namespace hairpin::render {

enum class Format { grey, colour, light, precise, depth };

/// A picture in Ogre's keeping, which can be drawn with, and if it was made blank, drawn to. Its
/// first row is at the bottom.
class Texture {
 public:
  Texture(glm::ivec2 size, Format format);

  /// From content/textures/NAME.png, with mipmaps. With `layers`, it is an array of that many,
  /// stacked in the file.
  static Texture load(const std::string& name, int layers = 1);

  /// With mipmaps, from RGBA bytes.
  static Texture from_pixels(glm::ivec2 size, const void* pixels);

  /// All of it: bytes, or floats for a precise one.
  void write(const void* pixels) const;

  /// The part from one corner to another, both included, from the pixels of all of it.
  void write(const void* pixels, glm::ivec2 low, glm::ivec2 high) const;

  const std::shared_ptr<Ogre::Texture>& ogre() const { return texture_; }
  Ogre::RenderTarget& target() const;
  glm::ivec2 size() const;
  unsigned opengl_name() const;

 private:
  explicit Texture(const std::shared_ptr<Ogre::Texture>& made);

  std::shared_ptr<Ogre::Texture> texture_;
};

/// Linear light, and a depth that can be read afterwards.
class RenderTarget {
 public:
  explicit RenderTarget(glm::ivec2 size);
  RenderTarget(const RenderTarget&) = delete;
  RenderTarget& operator=(const RenderTarget&) = delete;
  ~RenderTarget();

  Ogre::RenderTarget& target() const { return *both_; }
  glm::ivec2 size() const { return light.size(); }

  Texture light;
  Texture depth;

 private:
  Ogre::RenderTarget* both_ = nullptr;
};

}  // namespace hairpin::render
