#include "services/race_instance/track_cache.hpp"

#include "core/track/track_format.hpp"

namespace hairpin::race_instance {

std::shared_ptr<const track::Track> TrackCache::track(const std::string& hash) {
  const std::lock_guard lock(mutex_);
  return entry(hash).track;
}

ai::Guides TrackCache::guides(const rules::RaceSettings& settings) {
  const std::lock_guard lock(mutex_);
  Entry& found = entry(settings.track_hash);
  for (const GuideSet& set : found.guide_sets) {
    if (set.cars == settings.cars && set.weather == settings.weather &&
        set.event == settings.event) {
      return set.guides;
    }
  }
  constexpr std::size_t most_sets = 6;
  if (found.guide_sets.size() == most_sets) {
    found.guide_sets.erase(found.guide_sets.begin());
  }
  found.guide_sets.push_back(
      {settings.cars, settings.weather, settings.event, ai::make_guides(*found.track, settings)});
  return found.guide_sets.back().guides;
}

TrackCache::Entry& TrackCache::entry(const std::string& hash) {
  constexpr std::size_t most_kept = 16;
  const auto found =
      std::ranges::find(entries_, hash, [](const Entry& each) { return each.track->hash; });
  if (found != entries_.end()) {
    entries_.splice(entries_.begin(), entries_, found);
    return entries_.front();
  }
  v1::GetTrackPackageRequest ask;
  ask.set_hash(hash);
  const auto fetched = leaderboard_.call(&v1::Leaderboard::Stub::GetTrackPackage, ask);
  entries_.push_front(
      {std::make_shared<const track::Track>(track::open_package(fetched.package(), hash)), {}});
  if (entries_.size() > most_kept) {
    entries_.pop_back();
  }
  return entries_.front();
}

}  // namespace hairpin::race_instance
