#include "client/xr/swapchain.hpp"

#include <GL/gl.h>

#define XR_USE_GRAPHICS_API_OPENGL
#include <openxr/openxr_platform.h>

namespace hairpin::xr {
namespace {

std::int64_t srgb_format(XrSession session) {
  std::vector<std::int64_t> formats(256);
  std::uint32_t count = 0;
  require(xrEnumerateSwapchainFormats(session, 256, &count, formats.data()), "list its formats");
  for (const std::int64_t wanted : {GL_SRGB8_ALPHA8, GL_SRGB8}) {
    if (std::ranges::count(formats, wanted) > 0) {
      return wanted;
    }
  }
  throw Error("the runtime has no sRGB format");
}

/// Ogre remembers OpenGL's state, so that is left as it was found.
void copy_texture(GLuint from, GLuint to, glm::ivec2 size) {
  std::array<GLint, 2> before{};
  glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, before.data());
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &before[1]);
  std::vector<GLenum> switched_off;
  // With sRGB encoding off, the values are not encoded again.
  for (const GLenum each : {GL_SCISSOR_TEST, GL_FRAMEBUFFER_SRGB}) {
    if (glIsEnabled(each) == GL_TRUE) {
      glDisable(switched_off.emplace_back(each));
    }
  }
  std::array<GLuint, 2> buffers{};
  glGenFramebuffers(2, buffers.data());
  glBindFramebuffer(GL_READ_FRAMEBUFFER, buffers[0]);
  glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, from, 0);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, buffers[1]);
  glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, to, 0);
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, before[0]);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, before[1]);
  glDeleteFramebuffers(2, buffers.data());
  std::ranges::for_each(switched_off, glEnable);
}

}  // namespace

Swapchain::Swapchain(XrSession session, glm::ivec2 size) : size_(size) {
  auto info = blank<XrSwapchainCreateInfo>(XR_TYPE_SWAPCHAIN_CREATE_INFO);
  info.usageFlags = XR_SWAPCHAIN_USAGE_COLOR_ATTACHMENT_BIT | XR_SWAPCHAIN_USAGE_SAMPLED_BIT |
                    XR_SWAPCHAIN_USAGE_TRANSFER_DST_BIT;
  info.format = srgb_format(session);
  info.width = size.x;
  info.height = size.y;
  info.sampleCount = info.faceCount = info.arraySize = info.mipCount = 1;
  XrSwapchain made = XR_NULL_HANDLE;
  require(xrCreateSwapchain(session, &info, &made), "make a swapchain");
  handle_.reset(made);
  std::uint32_t count = 0;
  require(xrEnumerateSwapchainImages(made, 0, &count, nullptr), "count a swapchain's images");
  std::vector images(count, blank<XrSwapchainImageOpenGLKHR>(XR_TYPE_SWAPCHAIN_IMAGE_OPENGL_KHR));
  require(xrEnumerateSwapchainImages(made, count, &count,
                                     reinterpret_cast<XrSwapchainImageBaseHeader*>(images.data())),
          "list a swapchain's images");
  std::ranges::transform(images, std::back_inserter(images_), &XrSwapchainImageOpenGLKHR::image);
}

XrSwapchainSubImage Swapchain::show(unsigned texture) {
  const XrSwapchainImageAcquireInfo acquire{XR_TYPE_SWAPCHAIN_IMAGE_ACQUIRE_INFO, nullptr};
  const XrSwapchainImageWaitInfo wait{XR_TYPE_SWAPCHAIN_IMAGE_WAIT_INFO, nullptr,
                                      XR_INFINITE_DURATION};
  const XrSwapchainImageReleaseInfo release{XR_TYPE_SWAPCHAIN_IMAGE_RELEASE_INFO, nullptr};
  std::uint32_t index = 0;
  require(xrAcquireSwapchainImage(handle_.get(), &acquire, &index), "give an image");
  require(xrWaitSwapchainImage(handle_.get(), &wait), "wait for an image");
  copy_texture(texture, images_.at(index), size_);
  require(xrReleaseSwapchainImage(handle_.get(), &release), "take an image back");
  return {handle_.get(), {{0, 0}, {size_.x, size_.y}}, 0};
}

}  // namespace hairpin::xr
