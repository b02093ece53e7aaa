#include "services/race_instance/track_cache.hpp"

#include <set>

#include <malloc.h>

#include "core/track/track_format.hpp"
#include "platform/limits.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::race_instance {
namespace {

/// Cars are compared by content, since a resumed race brings its own copies.
bool share_guides(const race::Settings& a, const race::Settings& b) {
  return a.track_hash == b.track_hash && a.event == b.event &&
         a.options.weather == b.options.weather &&
         a.traits().make_guides == b.traits().make_guides &&
         std::ranges::equal(a.cars, b.cars, {}, &catalogue::Car::hash, &catalogue::Car::hash);
}

}  // namespace

std::optional<TrackCache::Prepared> TrackCache::prepare(const std::string& hash,
                                                        const std::vector<std::string>& addresses,
                                                        const SettingsFor& settings_for) {
  const std::lock_guard lock(mutex_);
  collect_loads(hash);
  drop_unused();
  const auto same_track = std::ranges::find(
      cached_, hash, [](const CachedTrack& each) { return each.prepared.track->hash; });
  if (same_track == cached_.end()) {
    start_load(hash, addresses, nullptr, settings_for);
    return std::nullopt;
  }
  race::Settings settings = settings_for(*same_track->prepared.track);
  const auto found = std::ranges::find_if(cached_, [&](const CachedTrack& each) {
    return share_guides(each.prepared.settings, settings);
  });
  if (found == cached_.end()) {
    start_load(hash, addresses, same_track->prepared.track, settings_for);
    return std::nullopt;
  }
  cached_.splice(cached_.begin(), cached_, found);
  found->used_at = Clock::now();
  return Prepared{found->prepared.track, std::move(settings), found->prepared.guides};
}

void TrackCache::collect_loads(const std::string& hash) {
  constexpr std::chrono::seconds pause_after_failure{2};
  std::string failure;
  std::erase_if(loads_, [&](Load& load) {
    if (!load.outcome.valid()) {
      return Clock::now() > load.failed_at + pause_after_failure;
    }
    if (load.outcome.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
      return false;
    }
    try {
      cached_.push_front({load.outcome.get(), load.address, Clock::now()});
      return true;
    } catch (const std::exception& error) {
      load.failed_at = Clock::now();
      failure = load.hash == hash ? error.what() : failure;
      return load.hash != hash;
    }
  });
  if (!failure.empty()) {
    throw services::Refusal(services::Reason::invalid, "The track was not loaded. {}", failure);
  }
}

void TrackCache::drop_unused() {
  // A new track stays long enough for matchmaking to ask for its race again.
  constexpr std::chrono::seconds shortest_stay{3};
  const std::size_t count = cached_.size();
  for (auto cached = cached_.end(); cached != cached_.begin() && bytes_of([](const CachedTrack&) {
                                                                   return true;
                                                                 }) > most_bytes_;) {
    --cached;
    if (!cached->is_in_use() && Clock::now() > cached->used_at + shortest_stay) {
      cached = cached_.erase(cached);
    }
  }
  if (cached_.size() < count) {
    ::malloc_trim(0);  // Each loader's thread has its own heap, which the next would not reuse.
  }
}

std::size_t TrackCache::bytes_of(const std::function<bool(const CachedTrack&)>& counts) const {
  constexpr std::size_t for_a_sample = 6;  // Of the terrain: its height, splat and vegetation.
  constexpr std::size_t lines_for_a_metre = 200;
  constexpr std::size_t guide_for_a_metre = 40;
  constexpr std::size_t least = mebibyte;
  std::set<const track::Track*> tracks;
  std::size_t bytes = 0;
  for (const CachedTrack& cached : cached_) {
    if (!counts(cached)) {
      continue;
    }
    const track::Track& track = *cached.prepared.track;
    const auto metres = static_cast<std::size_t>(track.road.length());
    bytes +=
        least + metres * (lines_for_a_metre + guide_for_a_metre * cached.prepared.guides.size());
    if (tracks.insert(&track).second) {
      bytes += for_a_sample * track.terrain.heights.width * track.terrain.heights.height;
    }
  }
  return bytes;
}

bool TrackCache::may_load(const std::string& address) const {
  constexpr int loads_for_an_address = 2;
  return std::ranges::count(loads_, address, &Load::address) < loads_for_an_address &&
         bytes_of([&](const CachedTrack& cached) {
           return cached.address == address && cached.is_in_use();
         }) < most_bytes_ / 2;
}

void TrackCache::start_load(const std::string& hash, const std::vector<std::string>& addresses,
                            std::shared_ptr<const track::Track> track, SettingsFor settings_for) {
  const auto charged =
      std::ranges::find_if(addresses, [&](const std::string& each) { return may_load(each); });
  if (std::ranges::count(loads_, hash, &Load::hash) > 0 ||
      (!addresses.empty() && charged == addresses.end())) {
    return;
  }
  auto load = [this, hash, track = std::move(track),
               settings_for = std::move(settings_for)]() mutable {
    platform::lower_priority(5);  // Races that are running come first.
    if (!track) {
      track = std::make_shared<const track::Track>(track::open_package(fetch_(hash), hash));
    }
    race::Settings settings = settings_for(*track);
    ai::Guides guides = ai::make_guides(*track, settings);
    return Prepared{std::move(track), std::move(settings), std::move(guides)};
  };
  loads_.push_back(
      {hash, addresses.empty() ? "" : *charged, std::async(std::launch::async, std::move(load))});
}

}  // namespace hairpin::race_instance
