#pragma once

#include <filesystem>
#include <future>

#include "client/editor/draft.hpp"
#include "core/track/track_format.hpp"

namespace hairpin::editor {

/// A draft and the folder that it is saved in. Unsaved changes are copied to a recovery folder.
class Document {
 public:
  /// An empty or missing folder gets a blank track, and is made by the first save. Throws Error if
  /// the folder holds something else, or a damaged track. Copies go under the folder `recovery`.
  Document(const std::filesystem::path& folder, const std::filesystem::path& recovery);

  Draft& draft() { return draft_; }
  const Draft& draft() const { return draft_; }
  const std::filesystem::path& folder() const { return folder_; }
  bool has_changes() const { return draft_.state() != saved_state_; }

  /// The files that a save writes. A file whose meaning has not changed keeps its exact bytes.
  track::TrackFiles files() const;

  /// Saves everything or, if it is cut short, nothing. Throws Error.
  void save();

  /// Updates the recovery copy on another thread. Throws the error of the previous update, if any.
  void autosave();
  /// Updates the recovery copy on this thread.
  void autosave_now();

  /// The time of a recovery copy that an earlier run left, if that copy differs from the folder.
  std::optional<std::filesystem::file_time_type> recoverable_since() const {
    return recoverable_since_;
  }
  /// Loads that copy, as a step that can be undone.
  void recover();
  void discard_autosave();

 private:
  struct Original;

  static track::TrackFiles files_of(const track::Track& track, const Original& original);
  void finish_copying();

  std::filesystem::path folder_;
  std::filesystem::path copy_;
  std::shared_ptr<Original> original_;
  Draft draft_;
  std::uint64_t saved_state_ = 0;
  std::uint64_t copied_state_ = 0;
  std::optional<std::filesystem::file_time_type> recoverable_since_;
  std::future<void> copying_;
};

}  // namespace hairpin::editor
