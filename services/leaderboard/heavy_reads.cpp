#include "services/leaderboard/heavy_reads.hpp"

#include <numeric>

#include "core/replay/lap_cut.hpp"
#include "services/leaderboard/motion.hpp"

namespace hairpin::leaderboard {
namespace {

/// A recording is rewritten when a name is taken out of it.
std::string cache_key_of(const StoredReplay& stored) {
  return stored.key + " " + stored.recording.version;
}

}  // namespace

// A file that is being sent is in memory twice: as the response, and as gRPC's encoding of it.

v1::GetTrackPackageResponse HeavyReads::package(const v1::GetTrackPackageRequest& request) {
  const StoredFile file = open_package(database_, request.hash());
  const auto turn = (request.for_race() ? race_packages_ : packages_).wait_for_turn(2 * file.size);
  v1::GetTrackPackageResponse response;
  response.set_package(read_whole(file));
  return response;
}

v1::GetReplayResponse HeavyReads::replay_file(const v1::GetReplayRequest& request) {
  const StoredReplay stored = find_replay(database_, request.id());
  const auto turn = replays_.wait_for_turn(2 * stored.recording.size + 3 * stored.package.size);
  v1::GetReplayResponse response;
  response.set_replay(replay_file_for(database_, request.id(), stored));
  return response;
}

v1::GetMotionResponse HeavyReads::motion(const v1::GetMotionRequest& request) {
  const auto turn = motions_.wait_for_turn();
  const StoredReplay stored = find_replay(database_, request.race_id());
  // The longest race takes seconds to decode. If its caller gives up, their next try finds it done.
  const auto sample = [&] { return SampledMotion{race_motion(*open(stored), *map_for(stored))}; };
  return sampled_motions_.get(cache_key_of(stored), sample)->response;
}

v1::GetLapResponse HeavyReads::lap(const v1::GetLapRequest& request) {
  const auto turn = laps_.wait_for_turn();
  const StoredLap lap = find_lap(database_, request.race_id(), request.slot(), request.lap());
  return lap_motion(*open(lap.replay), *map_for(lap.replay), lap.slot, lap.number);
}

v1::GetGhostResponse HeavyReads::ghost(const v1::GetGhostRequest& request) {
  const v1::GetLapRequest& asked = request.lap();
  const StoredLap lap = find_lap(database_, asked.race_id(), asked.slot(), asked.lap());
  const auto turn = replays_.wait_for_turn(3 * lap.replay.package.size);
  std::optional<Bytes> ghost = lap.is_ghost
                                   ? read_whole(lap.replay.recording)
                                   : replay::cut_lap(*open(lap.replay), lap.slot, lap.number);
  if (!ghost) {
    refuse_missing_lap(lap.slot, lap.number);
  }
  v1::GetGhostResponse response;
  response.set_replay(ghost_file_for(database_, asked.race_id(), asked.slot(), std::move(*ghost),
                                     lap.replay.package));
  return response;
}

std::size_t HeavyReads::OpenReplay::bytes() const {
  constexpr std::size_t header_bytes = 16'384;  // Mostly its cars.
  return header_bytes + index.blocks.capacity() * sizeof(replay::Block) +
         std::transform_reduce(
             index.laps.begin(), index.laps.end(), std::size_t{0}, std::plus(),
             [](const auto& laps) { return laps.size() * sizeof(replay::LapEnd); });
}

std::shared_ptr<const HeavyReads::OpenReplay> HeavyReads::open(const StoredReplay& stored) {
  return open_replays_.get(cache_key_of(stored), [&] {
    return OpenReplay{replay::open_replay(stored.recording, "The replay")};
  });
}

std::shared_ptr<const TrackMap> HeavyReads::map_for(const StoredReplay& stored) {
  return maps_.get(stored.track_hash + stored.event, [&] {
    const auto turn = packages_.wait_for_turn(3 * stored.package.size);
    const track::TrackFiles files = track::unpack_track(read_whole(stored.package));
    return map_of(files, stored.event);
  });
}

}  // namespace hairpin::leaderboard
