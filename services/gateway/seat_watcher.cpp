#include "services/gateway/seat_watcher.hpp"

#include <set>

#include "services/common/http_message.hpp"
#include "services/common/logging.hpp"
#include "services/gateway/api_json.hpp"

namespace hairpin::gateway {

void SeatWatcher::watch(const void* owner, Listener listener) {
  const std::lock_guard lock(mutex_);
  listeners_[owner] = std::make_shared<const Listener>(std::move(listener));
}

void SeatWatcher::forget(const void* owner) {
  const std::lock_guard lock(mutex_);
  listeners_.erase(owner);
}

void SeatWatcher::poll() {
  std::unique_lock lock(mutex_);
  const auto waiting = listeners_;
  lock.unlock();
  // A race that does not answer is asked only once in a round, so that it holds up no other.
  std::set<std::string> away;
  for (const auto& [owner, listener] : waiting) {
    if (away.contains(listener->call.race_id()) || !deliver(*listener)) {
      away.insert(listener->call.race_id());
      continue;
    }
    const std::lock_guard turn(mutex_);
    if (const auto found = listeners_.find(owner);
        found != listeners_.end() && found->second == listener) {
      listeners_.erase(found);
    }
  }
}

bool SeatWatcher::deliver(const Listener& listener) const {
  v1::JoinRaceRequest ask;
  ask.set_race_id(listener.call.race_id());
  ask.set_player_id(listener.player_id);
  ask.set_only_idle_seat(!listener.call.to_watch());
  v1::JoinRaceResponse answer;
  try {
    answer = backends_.matchmaking.call(&v1::Matchmaking::Stub::JoinRace, ask);
  } catch (const services::Refusal& refusal) {
    if (refusal.reason() == services::Reason::full) {
      listener.send(services::error_response(refusal).body);
    }
    return refusal.reason() != services::Reason::unavailable;
  }
  if (answer.has_seat()) {
    services::log_race(ask.race_id()).info("Player {} has their seat.", listener.player_id);
    if (!listener.greeting.empty()) {
      listener.send(listener.greeting);
    }
    listener.send(dump_json({{"match", api_json(answer.seat())}}));
  }
  return answer.has_seat();
}

}  // namespace hairpin::gateway
