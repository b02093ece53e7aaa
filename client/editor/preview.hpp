#pragma once

#include "client/editor/draft.hpp"
#include "client/scenery/scenery.hpp"
#include "core/ai/guide.hpp"

namespace hairpin::editor {

/// What is shown of a draft. It is made from a copy, away from the window's thread; and brushes and
/// moves are passed on to it as they happen, since those cannot wait for the next.
class Preview {
 public:
  /// Slow, and safe on any thread.
  explicit Preview(track::Track track);

  /// Differs whenever the draft needs a new preview.
  static std::string outline_of(const Draft& draft, int event);

  const std::shared_ptr<track::Track>& track() const { return track_; }
  const std::shared_ptr<scenery::Scenery>& scenery() const { return scenery_; }
  /// The AI's lines and speeds for the default car. Null in open country.
  const ai::Guide* guide() const { return guide_ ? &*guide_ : nullptr; }
  const std::vector<float>& lap_speeds() const { return lap_speeds_; }

  struct Refreshed {
    track::Area reshaped;   ///< Of the terrain.
    track::Area repainted;  ///< Of the cover.
  };
  /// After a brush has been on those samples.
  Refreshed follow_land(const track::Track& from, track::Area samples, bool reshaped);

  /// Props, lights, emitters and checkpoints. It waits for the next preview if the kinds differ.
  void follow_things(const track::Track& from);

 private:
  std::shared_ptr<track::Track> track_;
  std::optional<ai::Guide> guide_;
  std::vector<float> lap_speeds_;
  std::shared_ptr<scenery::Scenery> scenery_;
};

}  // namespace hairpin::editor
