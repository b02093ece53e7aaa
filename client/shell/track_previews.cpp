#include "client/shell/track_previews.hpp"

#include "authoring/generate/thumbnail.hpp"
#include "client/netcode/race_thread.hpp"

namespace hairpin::shell {
namespace {

struct DrawnTrack {
  track::RgbImage image;
  std::map<std::string, float> lengths = {};
};

DrawnTrack draw_folder(const std::filesystem::path& folder) {
  const track::Track track = track::decode_track(track::read_track_files(folder), folder.string());
  DrawnTrack drawn{generate::thumbnail_of(track, {400, 250})};
  for (const track::Event& event : track.events) {
    drawn.lengths[event.name] = event.gates.back();
  }
  return drawn;
}

DrawnTrack fetch_picture(const std::string& url, const std::string& hash) {
  constexpr int longest_side = 1024;
  DrawnTrack drawn{track::decode_png<track::RgbImage>(
      api::Gateway(parse_server_url(url)).track_picture(hash), "The track's picture")};
  if (std::max(drawn.image.width, drawn.image.height) > longest_side) {
    throw Error("The track's picture is too large.");
  }
  return drawn;
}

}  // namespace

const TrackPreview* TrackPreviews::want(const TrackChoice& track) {
  constexpr double seconds_until_retry = 15;
  const auto found = entries_.find(track.name);
  if (found == entries_.end()) {
    load(track);
    return nullptr;
  }
  Entry& entry = found->second;
  entry.wanted_at = netcode::steady_seconds();
  if (!entry.preview.picture && track.folder.empty() &&
      entry.wanted_at > entry.loaded_at + seconds_until_retry) {
    load(track);
  }
  return &entry.preview;
}

void TrackPreviews::load(const TrackChoice& track) {
  bool& is_busy = track.folder.empty() ? is_fetching_ : is_reading_;
  if (std::exchange(is_busy, true)) {
    return;
  }
  tasks_.start([this, &is_busy, track, url = server_.url()](const auto&) -> Tasks::Continuation {
    DrawnTrack drawn;
    try {
      drawn =
          track.folder.empty() ? fetch_picture(url, track.server_hash) : draw_folder(track.folder);
    } catch (const Error&) {
      // The track is listed with no picture. A player who picks it is told of any fault then.
    }
    return [this, &is_busy, name = track.name, drawn = std::move(drawn)] {
      is_busy = false;
      TrackPreview preview{std::nullopt, drawn.lengths};
      if (!drawn.image.samples.empty()) {
        preview.picture.emplace(drawn.image);
      }
      keep(name, std::move(preview));
    };
  });
}

void TrackPreviews::keep(const std::string& name, TrackPreview preview) {
  constexpr std::size_t most_kept = 96;  // More than any window shows at once.
  if (entries_.size() >= most_kept) {
    entries_.erase(std::ranges::min_element(
        entries_, {}, [](const auto& each) { return each.second.wanted_at; }));
  }
  const double now = netcode::steady_seconds();
  entries_.insert_or_assign(name, Entry{std::move(preview), now, now});
}

}  // namespace hairpin::shell
