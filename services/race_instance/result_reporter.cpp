#include "services/race_instance/result_reporter.hpp"

namespace hairpin::race_instance {

void ResultReporter::add(v1::FinishedRace race, std::string stream_entry) {
  const std::lock_guard lock(mutex_);
  pending_.push_back({std::move(race), std::move(stream_entry), Clock::now()});
}

void ResultReporter::deliver() {
  std::vector<std::list<PendingResult>::iterator> results;
  {
    const std::lock_guard lock(mutex_);
    for (auto result = pending_.begin(); result != pending_.end(); ++result) {
      results.push_back(result);
    }
  }
  // Send every result before asking after any, so that a leaderboard that is down holds none back.
  for (const auto result : results) {
    send(*result);
  }
  for (const auto result : results) {
    if (has_arrived(*result)) {
      const std::lock_guard lock(mutex_);
      pending_.erase(result);
    }
  }
}

void ResultReporter::send(PendingResult& result) {
  constexpr std::chrono::seconds patience{2};
  if (Clock::now() - result.sent_at < patience) {
    return;
  }
  result.sent_at = Clock::now();
  if (!redis_
           .command({"XRANGE", services::results_stream, result.stream_entry, result.stream_entry})
           .items.empty()) {
    return;
  }
  result.stream_entry =
      redis_
          .command({"XADD", services::results_stream, "*", "race", result.race.SerializeAsString()})
          .text;
}

bool ResultReporter::has_arrived(const PendingResult& result) const {
  v1::GetRaceRequest ask;
  ask.set_id(result.race.race().id());
  try {
    leaderboard_.call(&v1::Leaderboard::Stub::GetRace, ask, std::chrono::seconds(1));
    return true;
  } catch (const services::Refusal& refusal) {
    if (refusal.reason() != services::Reason::not_found) {
      throw;
    }
    return false;
  }
}

std::size_t ResultReporter::undelivered() const {
  const std::lock_guard lock(mutex_);
  return pending_.size();
}

}  // namespace hairpin::race_instance
