#pragma once

// How much one address or one account may ask of this gateway. Safe to share between threads.

#include <chrono>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "services/common/addresses.hpp"
#include "services/common/http_message.hpp"

namespace hairpin::gateway {

/// A token bucket for each key. It holds `burst` tokens, and refills at `per_second`.
class RateLimit {
 public:
  using Clock = std::chrono::steady_clock;

  /// `what` names the limited thing in refusals, such as "requests".
  RateLimit(std::string what, double per_second, int burst);

  /// Throws TooMany, and spends nothing, if the bucket holds too little.
  void spend(const std::string& key, int cost = 1, Clock::time_point now = Clock::now());

  /// Like `spend`, but returns how long to wait instead of throwing. Zero means that the cost was
  /// spent.
  Clock::duration try_spend(const std::string& key, int cost = 1,
                            Clock::time_point now = Clock::now());

  std::size_t keys() const;

 private:
  std::string what_;
  Clock::duration refill_;  ///< The time to refill one token.
  int burst_;
  mutable std::mutex mutex_;
  std::unordered_map<std::string, Clock::time_point> full_at_;
  Clock::time_point swept_at_;
};

struct LimitSettings {
  int address_rate = 50;  ///< Requests a second.
  int account_rate = 10;  ///< Requests and socket messages a second.
  int sign_in_rate = 30;  ///< New guests and sign-ins a minute, from one address.
  int address_connections = 256;
  std::string trusted_proxies;
  std::string unlimited_addresses;
};

class Limits {
 public:
  /// Throws Error for a list of addresses that is malformed.
  explicit Limits(const LimitSettings& settings);

  /// Counts a connection for as long as the result is held. Returns null if the peer has too many.
  std::shared_ptr<void> admit(const services::Peer& peer);

  /// Counts a WebSocket for as long as the result is held. A proxy's own connections are not
  /// counted, so this counts the socket against the client behind the proxy. Throws TooMany.
  std::shared_ptr<void> admit_socket(const services::HttpRequest& request);

  const services::Networks& proxies() const { return proxies_; }

  /// The address that a request counts against, as text. It is empty if the address is exempt,
  /// which a forwarded request never is.
  std::string address_of(const services::HttpRequest& request) const;

  // Each of the following throws TooMany if its limit is reached.
  void count_request(const services::HttpRequest& request, int cost) {
    count(requests_, request, cost);
  }
  void count_sign_in(const services::HttpRequest& request) { count(sign_ins_, request, 1); }
  /// Counts a WebSocket message. `address` comes from `address_of`.
  void count_message(const std::string& address, const std::string& player_id) {
    if (!address.empty()) {
      requests_.spend(address);
    }
    count_by_account(player_id);
  }
  void count_by_account(const std::string& player_id, int cost = 1) {
    accounts_.spend(player_id, cost);
  }
  /// Counts a password attempt by somebody who is not signed in to the account.
  void count_guess(const services::HttpRequest& request, const std::string& player_id);
  /// Counts a password attempt by somebody who is signed in. Each sign-in has its own allowance, so
  /// nobody else can use it up.
  void count_password(const std::string& sign_in_id) { passwords_.spend(sign_in_id); }
  void count_chat(const std::string& player_id) { chat_.spend(player_id); }
  void count_publication(const std::string& player_id) { publications_.spend(player_id); }
  void count_invitation(const std::string& player_id) { invitations_.spend(player_id); }
  void count_code(const std::string& player_id) { codes_.spend(player_id); }
  /// Counts an act by a member of staff, each of which the audit log keeps for a year.
  void count_act(const std::string& player_id) { acts_.spend(player_id); }

 private:
  void count(RateLimit& limit, const services::HttpRequest& request, int cost) const;
  bool counts_connections_of(const services::Peer& peer) const;
  std::shared_ptr<void> take_connection(const std::string& address);

  services::Networks proxies_;
  services::Networks unlimited_;
  RateLimit requests_;
  RateLimit sign_ins_;
  RateLimit accounts_;
  RateLimit passwords_{"tries at this account's password", 0.1, 10};
  RateLimit guesses_by_address_{"tries at this account's password", 0.1, 10};
  RateLimit first_guesses_{"tries at this account's password", 1.0 / 1200, 3};
  /// This allows more guesses than one address may make, so one address cannot lock the account.
  RateLimit guesses_by_all_{"tries at this account's password", 0.2, 20};
  RateLimit chat_{"chat messages", 1, 8};
  RateLimit invitations_{"invitations and friend requests", 0.2, 32};
  RateLimit codes_{"tries to join a party or a room", 0.5, 20};
  RateLimit publications_{"uploads of tracks", 1.0 / 120, 20};
  RateLimit acts_{"acts as staff", 0.2, 200};
  int most_connections_;
  std::mutex mutex_;
  std::unordered_map<std::string, int> connections_;
};

}  // namespace hairpin::gateway
