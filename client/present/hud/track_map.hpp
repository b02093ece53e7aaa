#pragma once

#include <optional>

#include "client/ui/canvas.hpp"
#include "core/track/track.hpp"

namespace hairpin::present {

inline constexpr ui::Colour pit_blue{0x1F5BEA};

/// A track from above, with north up.
class TrackMap {
 public:
  /// `event` is an event's name, or empty for the default.
  explicit TrackMap(const track::Track& track, std::string_view event = {});

  /// Draws the road or the course, and its start and its pit entry, in a square. In open country,
  /// checkpoints from `next` on are marked.
  void draw(const ui::Canvas& canvas, const ui::Box& box, int next = 0) const;
  Vec2 place(const ui::Box& box, Vec2 point) const;

 private:
  /// Water, a cliff or an obstacle, along the map's axes.
  struct Patch {
    Vec2 low;
    Vec2 high;
    ui::Colour colour;
  };

  void survey(const track::Track& track);

  std::vector<Vec2> outline_;  ///< m
  std::vector<Patch> patches_;
  bool has_checkpoints_ = false;
  Vec2 start_{0};
  Vec2 start_forward_{1, 0};
  std::optional<Vec2> pit_entry_;
  Vec2 pit_side_{0};  ///< The way from the road to the pits, of length 1.
  Vec2 middle_{0};    ///< m
  float extent_ = 1;  ///< m
};

}  // namespace hairpin::present
