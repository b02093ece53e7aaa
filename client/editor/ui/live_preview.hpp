#pragma once

#include <future>
#include <memory>
#include <optional>

#include "client/editor/preview.hpp"
#include "client/editor/ui/notices.hpp"
#include "client/editor/ui/trial_race.hpp"

namespace hairpin::editor {

/// A Preview, with what the renderer needs to show it.
struct ShownTrack {
  Preview preview;
  present::Stage stage = {};
  race::Settings settings = {};

  // What has changed since the renderer last looked.
  Preview::Refreshed refreshed = {};
  bool objects_moved = false;
};

/// Keeps a preview up to date with a draft, by building a new one on another thread when needed.
class LivePreview {
 public:
  /// Takes up a build that has finished, and starts another if the draft has changed. Call it once
  /// a frame, between steps. Throws what a build threw.
  void update(const Draft& draft, int event, const TrialOptions& options, Notices& notices);

  // These pass a change straight on to the present preview, without waiting for a build.
  void follow_objects(const track::Track& track);
  void follow_land(const track::Track& track, track::Area samples, bool reshaped);

  /// Null until the first build has finished.
  ShownTrack* shown() { return shown_.get(); }
  const ShownTrack* shown() const { return shown_.get(); }

 private:
  void take_build(const Draft& draft, Notices& notices);

  std::unique_ptr<ShownTrack> shown_;
  std::future<std::unique_ptr<ShownTrack>> building_;

  /// The draft's state, and the event, that `summary_` was made from.
  std::optional<std::pair<std::uint64_t, int>> summarised_;
  std::string summary_;

  // The draft as it was when the last build began.
  std::string built_summary_;
  std::uint64_t built_maps_ = 0;
};

}  // namespace hairpin::editor
