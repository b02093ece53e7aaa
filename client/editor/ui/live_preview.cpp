#include "client/editor/ui/live_preview.hpp"

#include <chrono>
#include <utility>

namespace hairpin::editor {
namespace {

std::unique_ptr<ShownTrack> build_shown_track(track::Track track, const TrialOptions& options) {
  auto shown = std::make_unique<ShownTrack>(ShownTrack{Preview(std::move(track))});
  shown->stage.venue.track = shown->preview.track();
  shown->stage.scenery = shown->preview.scenery();
  shown->settings = trial_settings(shown->stage, options);
  return shown;
}

}  // namespace

void LivePreview::update(const Draft& draft, int event, const TrialOptions& options,
                         Notices& notices) {
  if (const std::pair now(draft.state(), event); std::exchange(summarised_, now) != now) {
    summary_ = Preview::summary_of(draft, event);
  }
  if (building_.valid()) {
    if (building_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
      return;
    }
    take_build(draft, notices);
  }
  if (std::exchange(built_summary_, summary_) != summary_) {
    built_maps_ = draft.maps_state();
    building_ = std::async(std::launch::async, build_shown_track, draft.track(), options);
  }
}

void LivePreview::take_build(const Draft& draft, Notices& notices) {
  std::unique_ptr<ShownTrack> built = building_.get();
  if (shown_ && built_maps_ != draft.maps_state()) {
    built_summary_.clear();  // Showing this build would hide a later brush stroke, so build again.
    return;
  }
  shown_ = std::move(built);
  follow_objects(draft.track());
  notices.narrate("Picture", built_summary_ == summary_ ? "up to date" : "behind");
}

void LivePreview::follow_objects(const track::Track& track) {
  if (shown_) {
    shown_->preview.follow_objects(track);
    shown_->objects_moved = true;
  }
}

void LivePreview::follow_land(const track::Track& track, track::Area samples, bool reshaped) {
  if (shown_) {
    const Preview::Refreshed now = shown_->preview.follow_land(track, samples, reshaped);
    Preview::Refreshed& all = shown_->refreshed;
    all = {all.reshaped.joined(now.reshaped), all.repainted.joined(now.repainted)};
  }
}

}  // namespace hairpin::editor
