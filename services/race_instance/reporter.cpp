#include "services/race_instance/reporter.hpp"

namespace hairpin::race_instance {

void Reporter::add(v1::FinishedRace race, std::string stream_entry) {
  const std::lock_guard lock(mutex_);
  parcels_.push_back({std::move(race), std::move(stream_entry), Clock::now()});
}

void Reporter::deliver() {
  std::vector<std::list<Parcel>::iterator> parcels;
  {
    const std::lock_guard lock(mutex_);
    for (auto parcel = parcels_.begin(); parcel != parcels_.end(); ++parcel) {
      parcels.push_back(parcel);
    }
  }
  // All are sent before any is asked after, so that a leaderboard that is down holds none back.
  for (const auto parcel : parcels) {
    send(*parcel);
  }
  for (const auto parcel : parcels) {
    if (has_arrived(*parcel)) {
      const std::lock_guard lock(mutex_);
      parcels_.erase(parcel);
    }
  }
}

void Reporter::send(Parcel& parcel) {
  constexpr std::chrono::seconds patience{2};
  if (Clock::now() - parcel.sent_at < patience) {
    return;
  }
  parcel.sent_at = Clock::now();
  if (!redis_
           .command({"XRANGE", services::results_stream, parcel.stream_entry, parcel.stream_entry})
           .items.empty()) {
    return;
  }
  parcel.stream_entry =
      redis_
          .command({"XADD", services::results_stream, "*", "race", parcel.race.SerializeAsString()})
          .text;
}

bool Reporter::has_arrived(const Parcel& parcel) const {
  v1::GetRaceRequest ask;
  ask.set_id(parcel.race.race().id());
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

std::size_t Reporter::undelivered() const {
  const std::lock_guard lock(mutex_);
  return parcels_.size();
}

}  // namespace hairpin::race_instance
