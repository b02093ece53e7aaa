#include "services/gateway/limits.hpp"

namespace hairpin::gateway {

RateLimit::RateLimit(std::string what, double per_second, int burst)
    : what_(std::move(what)),
      refill_(std::chrono::duration_cast<Clock::duration>(
          std::chrono::duration<double>(1 / per_second))),
      burst_(burst) {}

void RateLimit::spend(const std::string& key, int cost, Clock::time_point now) {
  if (const Clock::duration wait = try_spend(key, cost, now); wait > Clock::duration::zero()) {
    throw services::TooMany(
        what_, static_cast<int>(std::chrono::ceil<std::chrono::seconds>(wait).count()));
  }
}

RateLimit::Clock::duration RateLimit::try_spend(const std::string& key, int cost,
                                                Clock::time_point now) {
  const std::lock_guard lock(mutex_);
  if (now - swept_at_ > std::chrono::seconds(10)) {
    swept_at_ = now;
    std::erase_if(full_at_, [&](const auto& bucket) { return bucket.second <= now; });
  }
  Clock::time_point& full_at = full_at_[key];
  const Clock::time_point after = std::max(full_at, now) + std::min(cost, burst_) * refill_;
  if (const auto too_soon = after - now - burst_ * refill_; too_soon > Clock::duration::zero()) {
    return too_soon;
  }
  full_at = after;
  return Clock::duration::zero();
}

std::size_t RateLimit::keys() const {
  const std::lock_guard lock(mutex_);
  return full_at_.size();
}

Limits::Limits(const LimitSettings& settings)
    : proxies_(settings.trusted_proxies),
      unlimited_(settings.unlimited_addresses),
      requests_("requests from this address", settings.address_rate, 10 * settings.address_rate),
      sign_ins_("sign-ins from this address", settings.sign_in_rate / 60.0,
                2 * settings.sign_in_rate),
      accounts_("requests from this account", settings.account_rate, 10 * settings.account_rate),
      most_connections_(settings.address_connections) {}

std::string Limits::address_of(const services::HttpRequest& request) const {
  const services::IpAddress address = services::client_address(request, proxies_);
  const bool direct = !request.forwarded && !request.peer.relayed;
  return direct && unlimited_.contain(address) ? "" : services::subscriber_of(address);
}

void Limits::count_guess(const services::HttpRequest& request, const std::string& player_id) {
  const services::IpAddress address = services::client_address(request, proxies_);
  guesses_by_address_.spend(player_id + " " + services::subscriber_of(address));
  // A network's first few guesses do not count toward the account's total, so strangers cannot lock
  // the owner out. Networks are /48 here, since one person can have that much of IPv6.
  if (first_guesses_.try_spend(player_id + " " + services::subscriber_of(address, 48)) >
      RateLimit::Clock::duration::zero()) {
    guesses_by_all_.spend(player_id);
  }
}

void Limits::count(RateLimit& limit, const services::HttpRequest& request, int cost) const {
  if (const std::string address = address_of(request); !address.empty()) {
    limit.spend(address, cost);
  }
}

std::shared_ptr<void> Limits::admit(const services::Peer& peer) {
  return take_connection(counts_connections_of(peer)
                             ? services::subscriber_of(
                                   services::parse_ip(peer.address).value_or(services::IpAddress()))
                             : "");
}

std::shared_ptr<void> Limits::admit_socket(const services::HttpRequest& request) {
  auto place = take_connection(counts_connections_of(request.peer) ? "" : address_of(request));
  if (!place) {
    throw services::TooMany("connections from this address", 10);
  }
  return place;
}

bool Limits::counts_connections_of(const services::Peer& peer) const {
  const services::IpAddress address =
      services::parse_ip(peer.address).value_or(services::IpAddress());
  return peer.relayed || (!proxies_.contain(address) && !unlimited_.contain(address));
}

/// Returns null if the address has too many connections. An empty address has no limit.
std::shared_ptr<void> Limits::take_connection(const std::string& address) {
  const std::lock_guard lock(mutex_);
  if (!address.empty() && connections_[address] >= most_connections_) {
    return nullptr;
  }
  ++connections_[address];
  return {this, [address](Limits* self) {
            const std::lock_guard closing(self->mutex_);
            if (--self->connections_[address] == 0) {
              self->connections_.erase(address);
            }
          }};
}

}  // namespace hairpin::gateway
