#include "core/track/image.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <spng.h>

#include "core/base/error.hpp"

namespace hairpin::track {
namespace {

using PngContext = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

template <class Sample, int Channels>
void read_samples(spng_ctx* context, Image<Sample, Channels>& image, std::string_view source) {
  std::vector<Sample> rgba(static_cast<std::size_t>(image.width) * image.height * 4);
  const int format = sizeof(Sample) == 2 ? SPNG_FMT_RGBA16 : SPNG_FMT_RGBA8;
  const int fault =
      spng_decode_image(context, rgba.data(), rgba.size() * sizeof(Sample), format, 0);
  if (fault != 0) {
    throw Error("{} is damaged: {}.", source, spng_strerror(fault));
  }
  auto pixel = rgba.begin();
  for (int y = image.height - 1; y >= 0; --y) {
    for (int x = 0; x < image.width; ++x, pixel += 4) {
      std::copy_n(pixel, Channels, &image.at(x, y));
    }
  }
}

}  // namespace

template <class Sample, int Channels>
std::string encode_png(const Image<Sample, Channels>& image) {
  std::vector<Sample> rows;
  for (int y = image.height - 1; y >= 0; --y) {
    const Sample* row = &image.samples[image.index(0, y)];
    rows.insert(rows.end(), row, row + image.index(image.width, 0));
  }
  spng_ihdr header{};
  header.width = image.width;
  header.height = image.height;
  header.bit_depth = sizeof(Sample) * 8;
  header.color_type = Channels == 1 ? SPNG_COLOR_TYPE_GRAYSCALE : SPNG_COLOR_TYPE_TRUECOLOR;

  const PngContext context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
  spng_set_option(context.get(), SPNG_ENCODE_TO_BUFFER, 1);
  spng_set_ihdr(context.get(), &header);
  int fault = spng_encode_image(context.get(), rows.data(), rows.size() * sizeof(Sample),
                                SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
  std::size_t size = 0;
  const std::unique_ptr<void, decltype(&std::free)> png(
      fault == 0 ? spng_get_png_buffer(context.get(), &size, &fault) : nullptr, std::free);
  if (fault != 0) {
    throw Error("Cannot make a PNG: {}.", spng_strerror(fault));
  }
  return {static_cast<const char*>(png.get()), size};
}

template <class ImageType>
ImageType decode_png(std::string_view png, std::string_view source) {
  const PngContext context(spng_ctx_new(0), spng_ctx_free);
  constexpr std::size_t metadata_limit = std::size_t{4} << 20U;
  spng_set_chunk_limits(context.get(), metadata_limit, metadata_limit);
  spng_set_png_buffer(context.get(), png.data(), png.size());
  spng_ihdr header{};
  if (spng_get_ihdr(context.get(), &header) != 0) {
    throw Error("{} is not a PNG image.", source);
  }
  if (header.width > max_image_side || header.height > max_image_side) {
    throw Error("{} is {} by {}, past the limit of {} a side.", source, header.width, header.height,
                max_image_side);
  }
  ImageType image(static_cast<int>(header.width), static_cast<int>(header.height));
  read_samples(context.get(), image, source);
  return image;
}

template std::string encode_png(const Grey16Image&);
template std::string encode_png(const GreyImage&);
template std::string encode_png(const RgbImage&);
template Grey16Image decode_png(std::string_view, std::string_view);
template Rgb16Image decode_png(std::string_view, std::string_view);
template GreyImage decode_png(std::string_view, std::string_view);
template RgbImage decode_png(std::string_view, std::string_view);

}  // namespace hairpin::track
