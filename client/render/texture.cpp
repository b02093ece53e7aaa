#include "client/render/texture.hpp"

#include <array>

#include <OgreDepthBuffer.h>
#include <OgreHardwarePixelBuffer.h>
#include <OgreRenderSystem.h>
#include <OgreRenderTexture.h>
#include <OgreRoot.h>
#include <OgreTextureManager.h>

namespace hairpin::render {
namespace {

std::string unused_name() {
  static int made = 0;
  return "texture " + std::to_string(++made);
}

Ogre::PixelFormat pixel_format(Format format) {
  return std::array{Ogre::PF_R8, Ogre::PF_BYTE_RGBA, Ogre::PF_FLOAT16_RGBA, Ogre::PF_FLOAT32_RGBA,
                    Ogre::PF_DEPTH32F}
      .at(static_cast<std::size_t>(format));
}

}  // namespace

// Ogre's manager would keep it for ever, so the last user takes it from there.
Texture::Texture(const std::shared_ptr<Ogre::Texture>& made)
    : texture_(made.get(), [made](Ogre::Texture*) {
        Ogre::TextureManager::getSingleton().remove(made->getHandle());
      }) {}

Texture::Texture(glm::ivec2 size, Format format)
    : Texture(Ogre::TextureManager::getSingleton().createManual(
          unused_name(), Ogre::RGN_DEFAULT, Ogre::TEX_TYPE_2D, std::max(size.x, 1),
          std::max(size.y, 1), 0, pixel_format(format), Ogre::TU_RENDERTARGET)) {
  target().setDepthBufferPool(Ogre::DepthBuffer::POOL_NO_DEPTH);
}

Texture Texture::load(const std::string& name, int layers) {
  Ogre::Image image;
  image.load(name + ".png", Ogre::RGN_DEFAULT);
  const std::uint32_t height = image.getHeight() / layers;
  Texture texture(Ogre::TextureManager::getSingleton().createManual(
      unused_name(), Ogre::RGN_DEFAULT, layers > 1 ? Ogre::TEX_TYPE_2D_ARRAY : Ogre::TEX_TYPE_2D,
      image.getWidth(), height, layers, Ogre::MIP_UNLIMITED, Ogre::PF_BYTE_RGBA));
  texture.texture_->getBuffer()->blitFromMemory(
      Ogre::PixelBox(image.getWidth(), height, layers, image.getFormat(), image.getData()));
  return texture;
}

Texture Texture::from_pixels(glm::ivec2 size, const void* pixels) {
  Texture texture(Ogre::TextureManager::getSingleton().createManual(
      unused_name(), Ogre::RGN_DEFAULT, Ogre::TEX_TYPE_2D, size.x, size.y, Ogre::MIP_UNLIMITED,
      Ogre::PF_BYTE_RGBA));
  texture.write(pixels);
  return texture;
}

void Texture::write(const void* pixels) const {
  write(pixels, {0, 0}, size() - 1);
}

void Texture::write(const void* pixels, glm::ivec2 low, glm::ivec2 high) const {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): a PixelBox is for writing too.
  void* data = const_cast<void*>(pixels);
  const Ogre::PixelBox whole(texture_->getWidth(), texture_->getHeight(), 1, texture_->getFormat(),
                             data);
  const Ogre::Box part(low.x, low.y, high.x + 1, high.y + 1);
  texture_->getBuffer()->blitFromMemory(whole.getSubVolume(part), part);
}

Ogre::RenderTarget& Texture::target() const {
  return *texture_->getBuffer()->getRenderTarget();
}

glm::ivec2 Texture::size() const {
  return {texture_->getWidth(), texture_->getHeight()};
}

unsigned Texture::opengl_name() const {
  unsigned name = 0;
  texture_->getCustomAttribute("GLID", &name);
  return name;
}

RenderTarget::RenderTarget(glm::ivec2 size)
    : light(size, Format::light), depth(size, Format::depth) {
  Ogre::MultiRenderTarget* both =
      Ogre::Root::getSingleton().getRenderSystem()->createMultiRenderTarget(unused_name());
  both->setDepthBufferPool(Ogre::DepthBuffer::POOL_NO_DEPTH);
  both->bindSurface(0, light.ogre()->getBuffer()->getRenderTarget());
  both->bindSurface(1, depth.ogre()->getBuffer()->getRenderTarget());
  both_ = both;
}

RenderTarget::~RenderTarget() {
  Ogre::Root::getSingleton().getRenderSystem()->destroyRenderTarget(std::string(both_->getName()));
}

}  // namespace hairpin::render
