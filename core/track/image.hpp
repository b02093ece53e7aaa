#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace hairpin::track {

inline constexpr int max_image_side = 8193;

/// The samples of a map from one corner to another, both included. It starts empty.
struct Area {
  glm::ivec2 low{1 << 28};
  glm::ivec2 high{-(1 << 28)};

  bool empty() const { return high.x < low.x || high.y < low.y; }
  Area joined(const Area& other) const {
    return other.empty() ? *this : Area{glm::min(low, other.low), glm::max(high, other.high)};
  }
  Area within(int width, int height) const {
    return {glm::max(low, 0), glm::min(high, glm::ivec2(width, height) - 1)};
  }
  void for_each(auto visit) const {
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        visit(x, y);
      }
    }
  }
};

/// A map, with row 0 in the south. PNG files have north at the top, and are flipped on the way.
template <class Sample, int Channels>
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Sample> samples;

  Image() = default;
  Image(int columns, int rows)
      : width(columns),
        height(rows),
        samples(static_cast<std::size_t>(columns) * rows * Channels) {}

  Sample& at(int x, int y, int channel = 0) { return samples[index(x, y) + channel]; }
  Sample at(int x, int y, int channel = 0) const { return samples[index(x, y) + channel]; }
  std::size_t index(int x, int y) const {
    return (static_cast<std::size_t>(y) * width + x) * Channels;
  }

  static void fields(auto& self, auto& visit) { visit(self.width, self.height, self.samples); }
};

using Grey16Image = Image<std::uint16_t, 1>;
using Rgb16Image = Image<std::uint16_t, 3>;
using GreyImage = Image<std::uint8_t, 1>;
using RgbImage = Image<std::uint8_t, 3>;

/// This is defined for every image type but `Rgb16Image`, which is only ever read.
template <class Sample, int Channels>
std::string encode_png(const Image<Sample, Channels>& image);

/// Takes a PNG of any colour type and depth; a grey image is read from the red channel. No gamma is
/// applied, since the samples are data. Throws Error, naming `source`.
template <class ImageType>
ImageType decode_png(std::string_view png, std::string_view source);

}  // namespace hairpin::track
