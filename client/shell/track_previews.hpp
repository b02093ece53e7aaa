#pragma once

#include <map>

#include "client/render/interface_picture.hpp"
#include "client/shell/server_choice.hpp"

namespace hairpin::shell {

struct TrackPreview {
  std::optional<render::InterfacePicture> picture;  ///< Empty if it could not be had.
  std::map<std::string, float> lengths;  ///< m, by event. Only for a track that is in a folder.
};

/// The pictures of the tracks that are in view, which are loaded in the background. A track in a
/// folder is drawn here, and any other has the server's picture.
class TrackPreviews {
 public:
  static constexpr float aspect = 1.6F;  ///< A picture's width over its height.

  /// `tasks` does the loading, and must be abandoned before this is destroyed.
  TrackPreviews(Tasks& tasks, const ServerChoice& server) : tasks_(tasks), server_(server) {}

  /// Call in each frame that shows the track. Null while its preview is still to come.
  const TrackPreview* want(const TrackChoice& track);

 private:
  struct Entry {
    TrackPreview preview;
    double loaded_at = 0;
    double wanted_at = 0;
  };

  void load(const TrackChoice& track);
  void keep(const std::string& name, TrackPreview preview);

  Tasks& tasks_;
  const ServerChoice& server_;
  std::map<std::string, Entry> entries_;
  // One of each is loaded at a time, so a slow server does not hold up the tracks that are here.
  bool is_reading_ = false;
  bool is_fetching_ = false;
};

}  // namespace hairpin::shell
