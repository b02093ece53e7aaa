#include "services/gateway/limits.hpp"

namespace hairpin::gateway {

RateLimit::RateLimit(std::string what, double per_second, int burst)
    : what_(std::move(what)),
      refill_(std::chrono::duration_cast<Clock::duration>(
          std::chrono::duration<double>(1 / per_second))),
      burst_(burst) {}

void RateLimit::spend(const std::string& key, int cost, Clock::time_point now) {
  const std::lock_guard lock(mutex_);
  if (now - swept_at_ > std::chrono::seconds(10)) {
    swept_at_ = now;
    std::erase_if(full_at_, [&](const auto& bucket) { return bucket.second <= now; });
  }
  Clock::time_point& full_at = full_at_[key];
  const Clock::time_point after = std::max(full_at, now) + std::min(cost, burst_) * refill_;
  if (const auto too_soon = after - now - burst_ * refill_; too_soon > Clock::duration::zero()) {
    throw services::TooMany(
        what_, static_cast<int>(std::chrono::ceil<std::chrono::seconds>(too_soon).count()));
  }
  full_at = after;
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
  const IpAddress address = client_address(request.peer, request.forwarded_for, proxies_);
  return unlimited_.contain(address) ? "" : subscriber_of(address);
}

void Limits::count(RateLimit& limit, const services::HttpRequest& request, int cost) {
  if (const std::string address = address_of(request); !address.empty()) {
    limit.spend(address, cost);
  }
}

std::shared_ptr<void> Limits::admit(const std::string& peer) {
  const IpAddress address = parse_ip(peer).value_or(IpAddress());
  const std::string key = subscriber_of(address);
  const std::lock_guard lock(mutex_);
  if (connections_[key] >= most_connections_ && !proxies_.contain(address) &&
      !unlimited_.contain(address)) {
    return nullptr;
  }
  ++connections_[key];
  return {this, [key](Limits* self) {
            const std::lock_guard closing(self->mutex_);
            if (--self->connections_[key] == 0) {
              self->connections_.erase(key);
            }
          }};
}

}  // namespace hairpin::gateway
