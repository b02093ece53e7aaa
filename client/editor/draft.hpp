#pragma once

#include <deque>
#include <functional>

#include "client/editor/map_patch.hpp"
#include "core/track/track.hpp"

namespace hairpin::editor {

/// A track that is being edited, with its undo history. Between steps the track can always be saved
/// and opened again, because a step that would spoil it is refused and undone. The track's hashes
/// are not kept up to date.
class Draft {
 public:
  explicit Draft(track::Track track);

  const track::Track& track() const { return track_; }

  /// Makes one whole step. If it is refused, this throws Error and changes nothing.
  void edit(const std::string& name, const std::function<void(track::Track&)>& change);
  /// Replaces the whole track, maps included, as one step.
  void replace(const std::string& name, track::Track other);

  // These make a step that lasts for a while, such as a drag.

  /// Begins a step, unless one is open. Change the maps only through the functions below.
  track::Track& open(const std::string& name);
  /// Like `open`, for a step that changes only the maps and so is quicker to commit.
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

  // These return the step's name, or an empty string if there is no step.
  std::string undo() { return step_history(done_, undone_); }
  std::string redo() { return step_history(undone_, done_); }
  bool can_undo() const { return !done_.empty(); }
  bool can_redo() const { return !undone_.empty(); }

  /// A number for the present state. An undo brings the earlier number back.
  std::uint64_t state() const { return state_; }
  /// Like `state`, but it changes only when the maps do.
  std::uint64_t maps_state() const { return maps_state_; }
  /// Warnings from the last step, such as that a road was narrowed.
  const std::vector<std::string>& remarks() const { return remarks_; }

 private:
  /// What is needed to undo a step or, once it is undone, to redo it.
  struct Step {
    std::string name;
    track::Track other;  ///< The track's layout, with its maps only if `has_maps`.
    std::uint64_t state = 0;
    std::uint64_t maps_state = 0;
    bool has_maps = false;
    MapPatch<track::Grey16Image> heights = {};
    MapPatch<track::RgbImage> splat = {};
    MapPatch<track::GreyImage> vegetation = {};
  };

  track::Track layout();
  void swap_with(Step& step);
  std::string step_history(std::deque<Step>& from, std::deque<Step>& to);
  bool settle();
  bool carry_objects_with_land();
  void record(Step step);

  track::Track track_;
  std::optional<Step> open_;
  track::Area reshaped_;  ///< The heights that the open step has changed.
  std::deque<Step> done_;
  std::deque<Step> undone_;
  std::uint64_t state_ = 0;
  std::uint64_t maps_state_ = 0;
  std::uint64_t states_made_ = 0;
  std::vector<std::string> remarks_;
  bool layout_is_open_ = false;
};

}  // namespace hairpin::editor
