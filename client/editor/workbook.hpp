#pragma once

#include <filesystem>
#include <future>

#include "client/editor/draft.hpp"
#include "core/track/track_format.hpp"

namespace hairpin::editor {

/// A draft and its folder, with a copy elsewhere of whatever has not been saved.
class Workbook {
 public:
  /// A folder that is empty, or not there, gets a blank track, and is made by the first save.
  /// Throws Error for one that holds something else, or a damaged track. `recovery` is a folder.
  Workbook(const std::filesystem::path& folder, const std::filesystem::path& recovery);

  Draft& draft() { return draft_; }
  const Draft& draft() const { return draft_; }
  const std::filesystem::path& folder() const { return folder_; }
  bool has_changes() const { return draft_.state() != saved_state_; }

  /// What a save writes. A file whose contents mean what they did keeps its very bytes.
  track::TrackFiles files() const;

  /// All or nothing, whenever it is cut short. Throws Error.
  void save();

  /// Brings the copy up to date, on another thread. Throws what went wrong the last time.
  void keep_copy();
  /// The same, at once.
  void keep_copy_now();

  /// When the copy was made that an earlier run left, if it differs from the folder.
  std::optional<std::filesystem::file_time_type> left_over() const { return left_over_; }
  /// Takes that copy up, as a step that can be undone.
  void recover();
  void discard_copy();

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
  std::optional<std::filesystem::file_time_type> left_over_;
  std::future<void> copying_;
};

}  // namespace hairpin::editor
