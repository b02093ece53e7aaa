#pragma once

#include "client/editor/draft.hpp"
#include "client/scenery/scenery.hpp"
#include "core/ai/guide.hpp"

namespace hairpin::editor {

/// What is drawn of a draft. It is built from a copy, away from the window's thread. Brush strokes
/// and moves cannot wait for the next build, so they are passed on to it as they happen.
class Preview {
 public:
  /// This is slow, and may run on any thread.
  explicit Preview(track::Track track);

  /// Returns a summary that changes whenever the draft needs a new preview.
  static std::string summary_of(const Draft& draft, int event);

  const std::shared_ptr<track::Track>& track() const { return track_; }
  const std::shared_ptr<scenery::Scenery>& scenery() const { return scenery_; }
  /// The AI's lines and speeds for the default car. Null in open country.
  const ai::Guide* guide() const { return guide_ ? &*guide_ : nullptr; }
  const std::vector<float>& lap_speeds() const { return lap_speeds_; }

  struct Refreshed {
    track::Area reshaped;   ///< Terrain samples.
    track::Area repainted;  ///< Samples of the ground cover.
  };
  /// Copies the samples that a brush has just changed.
  Refreshed follow_land(const track::Track& from, track::Area samples, bool reshaped);

  /// Copies props, lights, emitters and checkpoints. If the kinds of prop differ, those wait for
  /// the next preview.
  void follow_objects(const track::Track& from);

 private:
  std::shared_ptr<track::Track> track_;
  std::optional<ai::Guide> guide_;
  std::vector<float> lap_speeds_;
  std::shared_ptr<scenery::Scenery> scenery_;
};

}  // namespace hairpin::editor
