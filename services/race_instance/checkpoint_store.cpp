#include "services/race_instance/checkpoint_store.hpp"

#include "services/common/logging.hpp"

namespace hairpin::race_instance {
namespace {

constexpr const char* store_checkpoints_script =
#include "scripts/store_checkpoints.lua.inc"
    ;
constexpr const char* release_script =
#include "scripts/release.lua.inc"
    ;

}  // namespace

void CheckpointStore::add(const v1::StoredRace& race, std::int64_t epoch, std::size_t stored,
                          std::shared_ptr<RaceRecorder> recorder) {
  const std::string& id = race.request().race_id();
  const std::lock_guard lock(mutex_);
  races_[id] = std::make_shared<Entry>(
      Entry{id, epoch, race.SerializeAsString(), std::move(recorder), stored, {}});
}

void CheckpointStore::update(const v1::StoredRace& race) {
  const std::lock_guard lock(mutex_);
  if (const auto found = races_.find(race.request().race_id()); found != races_.end()) {
    found->second->stored_race = race.SerializeAsString();
  }
}

void CheckpointStore::finish(std::int64_t epoch, v1::FinishedRace result, std::string outcome) {
  const std::lock_guard lock(mutex_);
  if (const auto found = races_.find(result.race().id());
      found != races_.end() && found->second->epoch == epoch) {
    found->second->outcome = std::move(outcome);
    found->second->result = std::make_shared<const v1::FinishedRace>(std::move(result));
  }
}

void CheckpointStore::sync() {
  const std::lock_guard turn(syncing_);
  std::vector<std::shared_ptr<Entry>> running;
  std::vector<std::pair<std::shared_ptr<Entry>, std::shared_ptr<const v1::FinishedRace>>> ended;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [id, race] : races_) {
      if (race->result || race->recorder->discarded()) {
        ended.emplace_back(race, race->result);
      } else {
        running.push_back(race);
      }
    }
  }
  const auto release_ended = [&] {
    for (const auto& [race, result] : ended) {
      release(race, result.get());
    }
  };
  try {
    if (!running.empty()) {
      renew(running);
    }
  } catch (const Error&) {
    // A Redis that is out of memory refuses checkpoints, but takes a release, which makes room.
    release_ended();
    throw;
  }
  release_ended();
}

void CheckpointStore::renew(const std::vector<std::shared_ptr<Entry>>& races) {
  std::vector<std::string> arguments{instance_.id, instance_.address, instance_.region};
  // For each suspended race, the length of its whole recording.
  std::vector<std::optional<std::size_t>> handed_over_at;
  // For each race, its StoredRace if Redis lacks that.
  std::vector<std::string> news;
  for (const auto& race : races) {
    Progress progress = race->recorder->progress_since(race->stored);
    {
      // Read after the progress, so that a checkpoint never has a player whom the race lacks.
      const std::lock_guard lock(mutex_);
      const bool is_known = race->stored > 0 && race->stored_race == race->race_in_redis;
      news.push_back(is_known ? "" : race->stored_race);
    }
    handed_over_at.push_back(progress.last ? std::optional(race->stored + progress.recording.size())
                                           : std::nullopt);
    arguments.insert(arguments.end(),
                     {race->id, std::to_string(race->epoch),
                      std::to_string(progress.last ? 0 : services::race_lease.count()),
                      std::to_string(race->stored), std::move(progress.recording),
                      std::move(progress.checkpoint), news.back()});
  }
  const services::RedisReply lengths =
      redis_.evaluate(store_checkpoints_script, std::move(arguments));
  for (std::size_t i = 0; i < races.size(); ++i) {
    const std::int64_t length = lengths.items.at(i).integer;
    races[i]->stored = std::max<std::int64_t>(length, 0);
    if (!news[i].empty()) {
      races[i]->race_in_redis = std::move(news[i]);
    }
    if (length < 0 || races[i]->stored == handed_over_at[i]) {
      forget(races[i], length < 0);
    }
  }
}

void CheckpointStore::release(const std::shared_ptr<Entry>& race, const v1::FinishedRace* result) {
  const services::RedisReply entry = redis_.evaluate(
      release_script, {race->id, std::to_string(race->epoch), services::results_stream,
                       result ? result->SerializeAsString() : "",
                       services::outcome_key_prefix + race->id, result ? race->outcome : ""});
  if (result != nullptr && entry.integer == 0) {
    reporter_.add(*result, entry.text);
  }
  forget(race, entry.integer < 0);
}

void CheckpointStore::forget(const std::shared_ptr<Entry>& race, bool fenced) {
  if (fenced) {
    race->recorder->discard();
    ++races_fenced_;
    services::log_race(race->id).warn("The race has moved on, and is stopped here.");
  }
  const std::lock_guard lock(mutex_);
  if (const auto found = races_.find(race->id); found != races_.end() && found->second == race) {
    races_.erase(found);
  }
}

int CheckpointStore::races_held() const {
  const std::lock_guard lock(mutex_);
  return static_cast<int>(races_.size());
}

int CheckpointStore::results_waiting() const {
  const std::lock_guard lock(mutex_);
  return static_cast<int>(std::ranges::count_if(
      races_, [](const auto& race) { return race.second->result != nullptr; }));
}

}  // namespace hairpin::race_instance
