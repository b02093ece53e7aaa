#include "services/gateway/queue_watcher.hpp"

#include <nlohmann/json.hpp>

#include "services/gateway/api_json.hpp"

namespace hairpin::gateway {
namespace {

std::string left_message(std::string_view reason) {
  return dump_json({{"left", {{"reason", reason}}}});
}

}  // namespace

void QueueWatcher::watch(const v1::Ticket& ticket, const void* owner, services::SendText send) {
  const std::lock_guard lock(mutex_);
  Listener& listener = listeners_[ticket.id()];
  if (listener.send && listener.owner != owner) {
    listener.send(left_message("You joined the queue from somewhere else."));
  }
  listener = {ticket, owner, std::move(send)};
}

bool QueueWatcher::forget(const v1::Ticket& ticket, const void* owner) {
  const std::lock_guard lock(mutex_);
  const auto found = listeners_.find(ticket.id());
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
    for (const auto& [id, listener] : listeners_) {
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
    if (!status.has_seat() && !status.gone()) {
      continue;
    }
    if (const auto listener = listeners_.extract(ask.tickets(i).id())) {
      listener.mapped().send(status.has_seat() ? dump_json({{"match", api_json(status.seat())}})
                                               : left_message("Your place in the queue was lost."));
    }
  }
}

std::size_t QueueWatcher::waiting() const {
  const std::lock_guard lock(mutex_);
  return listeners_.size();
}

}  // namespace hairpin::gateway
