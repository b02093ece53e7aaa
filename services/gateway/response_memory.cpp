#include "services/gateway/response_memory.hpp"

#include <algorithm>
#include <set>

#include "services/common/refusal.hpp"

namespace hairpin::gateway {

ResponseMemory::Body ResponseMemory::hold(const std::string& address, Body body) {
  const std::lock_guard lock(mutex_);
  const auto same = std::ranges::find_if(
      held_, [&](const Held& each) { return each.body == body || *each.body == *body; });
  if (same != held_.end()) {
    body = same->body;
  }
  const auto passes = [&](std::size_t others, std::size_t most) {
    return others > 0 && others + counted_size(body) > most;
  };
  if (!address.empty() && passes(bytes_held(&address, body), most_bytes_per_address_)) {
    throw services::TooMany("large downloads at once from this address", 5);
  }
  if (passes(bytes_held(nullptr, body), most_bytes_)) {
    throw services::Refusal(
        services::Reason::unavailable,
        "The server is busy with other large downloads. Try again in a moment.");
  }
  const auto place = held_.insert(held_.end(), Held{address, body});
  return {body.get(), [this, place](const std::string*) {
            const std::lock_guard releasing(mutex_);
            held_.erase(place);
          }};
}

/// One address may hold a single body of any size, which must not shut all other addresses out.
std::size_t ResponseMemory::counted_size(const Body& body) const {
  return std::min(body->size(), most_bytes_per_address_);
}

/// The bytes that one address holds, or that all hold if `address` is null.
std::size_t ResponseMemory::bytes_held(const std::string* address, const Body& besides) const {
  std::set<const std::string*> counted{besides.get()};
  std::size_t bytes = 0;
  for (const Held& each : held_) {
    if ((address == nullptr || each.address == *address) &&
        counted.insert(each.body.get()).second) {
      bytes += counted_size(each.body);
    }
  }
  return bytes;
}

}  // namespace hairpin::gateway
