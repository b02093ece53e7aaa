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

/// A texture in Ogre. One that was made blank can also be drawn to. Its first row is at the bottom.
class Texture {
 public:
  Texture(glm::ivec2 size, Format format);

  /// Loads content/textures/NAME.png, with mipmaps. With `layers`, it is an array of that many,
  /// stacked in the file.
  static Texture load(const std::string& name, int layers = 1);

  /// Makes a texture with mipmaps from RGBA bytes.
  static Texture from_pixels(glm::ivec2 size, const void* pixels);

  /// Replaces all the pixels: bytes, or floats for a precise texture.
  void write(const void* pixels) const;

  /// Replaces the pixels from one corner to another, both included. `pixels` is the whole image.
  void write(const void* pixels, glm::ivec2 low, glm::ivec2 high) const;

  const std::shared_ptr<Ogre::Texture>& ogre() const { return texture_; }
  Ogre::RenderTarget& target() const;
  glm::ivec2 size() const;
  unsigned opengl_name() const;

 private:
  explicit Texture(const std::shared_ptr<Ogre::Texture>& made);

  std::shared_ptr<Ogre::Texture> texture_;
};

/// A colour texture in linear light and a depth texture, which are drawn to together and read
/// afterwards.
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
