#include "client/render/interface_picture.hpp"

#include <OgreTextureManager.h>

namespace hairpin::render {

InterfacePicture::InterfacePicture(const track::RgbImage& image) {
  if (Ogre::TextureManager::getSingletonPtr() == nullptr) {
    return;
  }
  const std::size_t pixels = image.samples.size() / 3;
  std::vector<std::uint8_t> rgba(4 * pixels, 255);
  for (std::size_t pixel = 0; pixel < pixels; ++pixel) {
    std::copy_n(&image.samples[3 * pixel], 3, &rgba[4 * pixel]);
  }
  texture_ = Texture::from_pixels({image.width, image.height}, rgba.data());
}

std::uintptr_t InterfacePicture::id() const {
  return texture_ ? texture_->ogre()->getHandle() : 0;
}

}  // namespace hairpin::render
