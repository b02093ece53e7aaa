#include "services/gateway/queue_watcher.hpp"

#include "services/common/logging.hpp"
#include "services/gateway/api_json.hpp"

namespace hairpin::gateway {
namespace {

std::string key_of(const v1::Ticket& ticket) {
  return ticket.id() + ticket.player_id();
}

}  // namespace

std::string left_message(std::string_view code, std::string_view reason) {
  return dump_json({{"left", {{"code", code}, {"reason", reason}}}});
}

void QueueWatcher::watch(Listener listener) {
  const std::lock_guard lock(mutex_);
  Listener& present = listeners_[key_of(listener.ticket)];
  if (present.send && present.owner != listener.owner && present.greeting.empty()) {
    present.send(left_message("elsewhere", "You joined the queue from somewhere else."));
  }
  present = std::move(listener);
}

bool QueueWatcher::forget(const v1::Ticket& ticket, const void* owner) {
  const std::lock_guard lock(mutex_);
  const auto found = listeners_.find(key_of(ticket));
  const bool owned = found != listeners_.end() && found->second.owner == owner;
  if (owned) {
    listeners_.erase(found);
  }
  return owned;
}

void QueueWatcher::poll() {
  v1::PollTicketsRequest ask;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [key, listener] : listeners_) {
      *ask.add_tickets() = listener.ticket;
    }
  }
  if (ask.tickets().empty()) {
    return;
  }
  const auto answer = backends_.matchmaking.call(&v1::Matchmaking::Stub::PollTickets, ask);
  const std::lock_guard lock(mutex_);
  for (int i = 0; i < std::min(ask.tickets_size(), answer.statuses_size()); ++i) {
    const v1::TicketStatus& status = answer.statuses(i);
    const auto found = listeners_.find(key_of(ask.tickets(i)));
    if (found == listeners_.end()) {
      continue;
    }
    Listener& listener = found->second;
    if (!status.gone() && !listener.greeting.empty()) {
      listener.send(std::exchange(listener.greeting, {}));
    }
    if (status.has_seat()) {
      services::log_race(status.seat().race_id())
          .info("Player {} has their seat.", listener.ticket.player_id());
      listener.send(dump_json({{"match", api_json(status.seat())}}));
    } else if (status.gone() && listener.greeting.empty()) {
      listener.send(left_message("gone", "The search for a race was called off."));
    }
    if (status.has_seat() || status.gone()) {
      listeners_.erase(found);
    }
  }
}

std::size_t QueueWatcher::waiting() const {
  const std::lock_guard lock(mutex_);
  return listeners_.size();
}

}  // namespace hairpin::gateway
