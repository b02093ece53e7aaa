#include "services/race_instance/track_cache.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include "core/track/track_format.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::race_instance {
namespace {

bool share_guides(const rules::RaceSettings& a, const rules::RaceSettings& b) {
  return a.track_hash == b.track_hash && a.cars == b.cars && a.weather == b.weather &&
         a.event == b.event;
}

}  // namespace

std::optional<TrackCache::Prepared> TrackCache::prepare(const std::string& hash,
                                                        const std::string& address,
                                                        const SettingsFor& settings_for) {
  const std::lock_guard lock(mutex_);
  collect_loads(hash);
  const auto same_track =
      std::ranges::find(kept_, hash, [](const Prepared& each) { return each.track->hash; });
  if (same_track == kept_.end()) {
    start_load(hash, address, nullptr, settings_for);
    return std::nullopt;
  }
  rules::RaceSettings settings = settings_for(*same_track->track);
  const auto found = std::ranges::find_if(
      kept_, [&](const Prepared& each) { return share_guides(each.settings, settings); });
  if (found == kept_.end()) {
    start_load(hash, address, same_track->track, settings_for);
    return std::nullopt;
  }
  kept_.splice(kept_.begin(), kept_, found);
  return Prepared{found->track, std::move(settings), found->guides};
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
      keep(load.outcome.get());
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

void TrackCache::keep(Prepared loaded) {
  constexpr std::size_t most_kept = 32;
  kept_.push_front(std::move(loaded));
  if (kept_.size() > most_kept) {
    kept_.pop_back();
  }
}

void TrackCache::start_load(const std::string& hash, const std::string& address,
                            std::shared_ptr<const track::Track> track, SettingsFor settings_for) {
  constexpr int loads_for_an_address = 2;
  if (std::ranges::count(loads_, hash, &Load::hash) > 0 ||
      (!address.empty() &&
       std::ranges::count(loads_, address, &Load::address) >= loads_for_an_address)) {
    return;
  }
  auto load = [this, hash, track = std::move(track),
               settings_for = std::move(settings_for)]() mutable {
    ::setpriority(PRIO_PROCESS, ::gettid(), 5);  // Races that are running come first.
    if (!track) {
      track = std::make_shared<const track::Track>(track::open_package(fetch_(hash), hash));
    }
    rules::RaceSettings settings = settings_for(*track);
    ai::Guides guides = ai::make_guides(*track, settings);
    return Prepared{std::move(track), std::move(settings), std::move(guides)};
  };
  loads_.push_back({hash, address, std::async(std::launch::async, std::move(load))});
}

}  // namespace hairpin::race_instance
