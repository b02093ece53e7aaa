#include "client/api/track_store.hpp"

#include "core/base/digest.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "platform/folders.hpp"

namespace hairpin::api {
namespace {

std::filesystem::path cache_file(const std::string& hash) {
  return user_cache_folder() / "tracks" / (hash + ".track");
}

track::NamedTrack opened(const std::string& name, const std::string& hash, std::string package) {
  auto track = std::make_shared<const track::Track>(track::open_package(package, hash));
  return {name, std::move(track), std::move(package)};
}

std::optional<track::NamedTrack> local_track(const std::string& name, const std::string& hash) {
  try {
    for (const auto& folder : track::shipped_tracks()) {
      if (track::track_name(folder) == name) {
        if (track::NamedTrack shipped = track::load_track(folder); shipped.track->hash == hash) {
          return shipped;
        }
      }
    }
    return opened(name, hash, read_file(cache_file(hash)));
  } catch (const Error&) {
    return std::nullopt;  // Missing or damaged: either way, the server has it.
  }
}

void keep_if_possible(const std::string& hash, const std::string& package) {
  try {
    std::filesystem::create_directories(cache_file(hash).parent_path());
    write_file(cache_file(hash), package);
  } catch (const std::exception&) {
    // With no cache the race still runs, and the track is fetched again next time.
  }
}

}  // namespace

track::NamedTrack obtain_track(const Gateway& gateway, const std::string& name,
                               const std::string& hash) {
  if (!is_hex(hash, 64)) {
    throw Error("The server named a track by \"{}\", which is not a hash.", excerpt(hash));
  }
  if (auto local = local_track(name, hash)) {
    return std::move(*local);
  }
  std::string package = gateway.track_package(hash);
  try {
    track::NamedTrack fetched = opened(name, hash, std::move(package));
    keep_if_possible(hash, fetched.package);
    return fetched;
  } catch (const Error& error) {
    throw Error("The server's copy of {} cannot be used: {}", name, error.what());
  }
}

}  // namespace hairpin::api
