#pragma once

#include "client/present/stage.hpp"
#include "client/shell/progress.hpp"
#include "client/shell/server_choice.hpp"

namespace hairpin::shell {

/// The track behind the menus. A race on the same track starts from it, without loading it again.
class Backdrop {
 public:
  Backdrop(RaceChoice& choice, const ServerChoice& server) : choice_(choice), server_(server) {}

  /// Null until a track has been loaded.
  const std::shared_ptr<const present::Stage>& stage() const { return stage_; }
  bool shows_chosen_track() const { return stage_ && stage_->choice == choice_.track().name; }
  void set(std::shared_ptr<const present::Stage> stage) { stage_ = std::move(stage); }

  /// Loads the chosen track in the background, unless it is the one on show.
  void show_chosen_track();
  /// The same for a caller who waits for it: `tasks` does the loading, and `then` follows.
  void load_chosen_track(Tasks& tasks, const std::shared_ptr<Progress>& progress, bool reversed,
                         const Tasks::Continuation& then);
  /// Stops any loading in the background.
  void cancel() { tasks_.abandon(); }

  /// Call once a frame. Throws Error if the track could not be loaded.
  void update() { tasks_.finish_one(); }

 private:
  RaceChoice& choice_;
  const ServerChoice& server_;
  std::shared_ptr<const present::Stage> stage_;
  Tasks tasks_;
};

}  // namespace hairpin::shell
