#pragma once

#include <deque>
#include <functional>

#include "client/editor/map_patch.hpp"
#include "core/track/track.hpp"

namespace hairpin::editor {

/// A track that is being edited, and the steps that led to it. Between steps it is always one that
/// can be saved and opened again: a step that would spoil that is refused, and undone. Its hashes
/// are not kept up.
class Draft {
 public:
  explicit Draft(track::Track track);

  const track::Track& track() const { return track_; }

  /// A whole step. Throws Error, having changed nothing, if it is refused.
  void edit(const std::string& name, const std::function<void(track::Track&)>& change);
  /// A step that puts another track in its place, maps and all.
  void replace(const std::string& name, track::Track other);

  // A step that goes on for a while, such as a drag.
  /// Begins one, unless one is open. The maps may be changed only through the functions below.
  track::Track& open(const std::string& name);
  /// The same, for a step that changes the maps alone, which is quicker to commit.
  void open_maps(const std::string& name);
  track::Grey16Image& heights_in(const track::Area& area);
  track::RgbImage& splat_in(const track::Area& area);
  track::GreyImage& vegetation_in(const track::Area& area);
  /// Stretches the range of heights, if need be, so that there is room for these.
  void make_room_for(float low, float high);
  bool is_open() const { return open_.has_value(); }
  /// Brings the road, the land and all else into line with what was changed. Throws as `edit` does.
  void commit();
  void cancel();

  // Each returns the step's name, or nothing if there is none.
  std::string undo() { return travel(done_, undone_); }
  std::string redo() { return travel(undone_, done_); }
  bool can_undo() const { return !done_.empty(); }
  bool can_redo() const { return !undone_.empty(); }

  /// Names its present state: an undo brings the earlier name back.
  std::uint64_t state() const { return state_; }
  /// The same, for the maps alone.
  std::uint64_t maps_state() const { return maps_state_; }
  /// What the last step had to say, such as that a road was narrowed.
  const std::vector<std::string>& remarks() const { return remarks_; }

 private:
  /// The other side of a step from the present one.
  struct Step {
    std::string name;
    track::Track other;  ///< With no maps, unless `has_maps`.
    std::uint64_t state = 0;
    std::uint64_t maps_state = 0;
    bool has_maps = false;
    MapPatch<track::Grey16Image> heights = {};
    MapPatch<track::RgbImage> splat = {};
    MapPatch<track::GreyImage> vegetation = {};
  };

  track::Track layout();
  void cross(Step& step);
  std::string travel(std::deque<Step>& from, std::deque<Step>& to);
  bool settle();
  bool carry_things_with_land();
  void record(Step step);

  track::Track track_;
  std::optional<Step> open_;
  track::Area reshaped_;  ///< In the open step.
  std::deque<Step> done_;
  std::deque<Step> undone_;
  std::uint64_t state_ = 0;
  std::uint64_t maps_state_ = 0;
  std::uint64_t states_made_ = 0;
  std::vector<std::string> remarks_;
  bool layout_is_open_ = false;
};

}  // namespace hairpin::editor
