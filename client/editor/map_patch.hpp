#pragma once

#include <map>

#include "core/track/image.hpp"

namespace hairpin::editor {

/// The parts of a map that one edit changed, as they were, in tiles.
template <class Image>
class MapPatch {
 public:
  /// Saves the tiles that cover `area`. Call this before changing them.
  void keep(const Image& image, track::Area area) {
    area = area.within(image.width, image.height);
    if (area.empty()) {
      return;
    }
    track::Area{area.low / tile, area.high / tile}.for_each([&](int x, int y) {
      const auto [kept, is_new] = tiles_.try_emplace({x, y});
      if (is_new) {
        for_each_row(image, x, y, [&, &samples = kept->second](auto begin, auto end) {
          samples.insert(samples.end(), begin, end);
        });
      }
    });
  }

  /// Swaps the saved tiles with the map's, which both undoes and redoes.
  void swap_with(Image& image) {
    for (auto& [place, samples] : tiles_) {
      for_each_row(image, place.first, place.second,
                   [next = samples.begin()](auto begin, auto end) mutable {
                     next = std::swap_ranges(begin, end, next);
                   });
    }
  }

  bool empty() const { return tiles_.empty(); }
  std::size_t bytes() const { return tiles_.size() * tile * tile * 3; }  ///< An upper bound.

 private:
  static constexpr int tile = 64;

  static void for_each_row(auto& image, int tile_x, int tile_y, auto visit) {
    const int last_x = std::min((tile_x + 1) * tile, image.width);
    for (int y = tile_y * tile; y < std::min((tile_y + 1) * tile, image.height); ++y) {
      visit(image.samples.data() + image.index(tile_x * tile, y),
            image.samples.data() + image.index(last_x, y));
    }
  }

  std::map<std::pair<int, int>, decltype(Image::samples)> tiles_;
};

}  // namespace hairpin::editor
