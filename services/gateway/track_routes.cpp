// The tracks that a server has, and publishing them.

#include <nlohmann/json.hpp>

#include "services/gateway/api_json.hpp"
#include "services/gateway/call.hpp"

namespace hairpin::gateway {
namespace {

using services::HttpResponse;
using services::json_response;
using Leaderboard = v1::Leaderboard::Stub;

HttpResponse list_tracks(const Call& call) {
  return json_response(
      {{"tracks",
        json_array(call.backends.leaderboard.call(&Leaderboard::ListTracks, v1::ListTracksRequest())
                       .tracks())}});
}

/// The packages that are being sent, by hash. All of a race's players ask for one at the same time,
/// and it need be fetched only once.
class PackagesInFlight {
 public:
  std::shared_ptr<const std::string> get(const Backends& backends, const std::string& hash) {
    std::unique_lock lock(mutex_);
    std::erase_if(packages_, [](const auto& each) { return each.second.expired(); });
    if (auto package = packages_[hash].lock()) {
      return package;
    }
    lock.unlock();
    v1::GetTrackPackageRequest ask;
    ask.set_hash(hash);
    auto found = backends.leaderboard.call(&Leaderboard::GetTrackPackage, ask, file_deadline);
    auto package = std::make_shared<const std::string>(std::move(*found.mutable_package()));
    lock.lock();
    packages_[hash] = package;
    return package;
  }

 private:
  std::mutex mutex_;
  std::map<std::string, std::weak_ptr<const std::string>> packages_;
};

HttpResponse get_track(const Call& call, PackagesInFlight& packages) {
  const std::string& hash = call.path.at("hash");
  HttpResponse response = download({}, "application/octet-stream", hash + ".track");
  response.shared_body = packages.get(call.backends, hash);
  return response;
}

HttpResponse get_track_picture(const Call& call) {
  v1::GetTrackPictureRequest ask;
  ask.set_hash(call.path.at("hash"));
  return {200,
          "image/png",
          call.backends.leaderboard.call(&Leaderboard::GetTrackPicture, ask).png(),
          {{"Cache-Control", "max-age=86400"}}};
}

HttpResponse list_own_tracks(const Call& call) {
  v1::ListOwnTracksRequest ask;
  ask.set_player_id(call.player_id());
  const auto own = call.backends.leaderboard.call(&Leaderboard::ListOwnTracks, ask);
  return json_response({{"tracks", json_array(own.tracks())},
                        {"bytes", own.bytes()},
                        {"most_tracks", own.most_tracks()},
                        {"most_bytes", own.most_bytes()}});
}

HttpResponse publish_track(const Call& call) {
  constexpr std::chrono::minutes longest_check{5};
  call.limits.count_publication(call.player_id());
  v1::PublishTrackRequest ask;
  ask.set_player_id(call.player_id());
  ask.set_player_name(call.caller.player().name());
  ask.set_name(call.path.at("track"));
  ask.set_package(call.request.body);
  const auto published =
      call.backends.leaderboard.call(&Leaderboard::PublishTrack, ask, longest_check);
  return json_response(
      {{"track", api_json(published.track())},
       {"warnings", std::vector(published.warnings().begin(), published.warnings().end())}});
}

/// With no player id, the leaderboard withdraws anyone's track.
HttpResponse withdraw_track(const Call& call) {
  v1::WithdrawTrackRequest ask;
  ask.set_player_id(call.role == Role::none ? call.player_id() : "");
  ask.set_name(call.path.at("track"));
  call.backends.leaderboard.call(&Leaderboard::WithdrawTrack, ask);
  return json_response(Json::object());
}

}  // namespace

std::vector<Route> track_routes() {
  const auto send_track = [packages = std::make_shared<PackagesInFlight>()](const Call& call) {
    return get_track(call, *packages);
  };
  return {{"GET", "/api/v1/tracks", Access::anyone, list_tracks},
          {"GET", "/api/v1/tracks/{hash}", Access::anyone, send_track, file_cost, false,
           Workload::track_download},
          {"GET", "/api/v1/tracks/{hash}/picture", Access::anyone, get_track_picture},
          {"GET", "/api/v1/me/tracks", Access::player, list_own_tracks},
          {"PUT", "/api/v1/me/tracks/{track}", Access::player, publish_track, 1, true},
          {"DELETE", "/api/v1/me/tracks/{track}", Access::player, withdraw_track},
          {"DELETE", "/api/v1/published/{track}", Access::moderator, withdraw_track}};
}

}  // namespace hairpin::gateway
