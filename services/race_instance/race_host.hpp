#pragma once

#include <functional>
#include <map>
#include <set>

#include "core/wire/handshake.hpp"
#include "services/race_instance/hosted_race.hpp"

namespace hairpin::race_instance {

inline constexpr int token_lifetime_seconds = 60;

/// Where a datagram came from or goes to. IPv4 addresses are held in their IPv6 form.
struct Peer {
  std::array<unsigned char, 16> address{};
  std::uint16_t port = 0;

  bool operator==(const Peer&) const = default;
};

/// All the races of one instance, and their players' connections. It has no socket, thread or
/// clock: datagrams and ticks are passed in, so tests run it faster than real time.
class RaceHost {
 public:
  using Send = std::function<void(const Peer&, ByteView)>;
  using Report = std::function<void(RaceReport)>;

  explicit RaceHost(Send send);

  /// Returns an invitation for each seat, empty for the AI's. `report` is called at the flag.
  /// Throws Error if the order is not valid, or its id is in use.
  std::vector<wire::Invitation> add_race(RaceOrder order, Report report);

  /// False if the packet was refused. A refused packet gets no reply and changes nothing.
  bool receive(const Peer& from, ByteView packet);

  /// One sixtieth of a second.
  void tick();

  int races_running() const;

 private:
  struct Connection {
    wire::Channel channel;
    Peer peer;
  };

  /// A newcomer is only pending until it proves that it has the keys, so that a hello alone can
  /// never displace the player.
  struct Door {
    std::optional<Connection> current;
    std::optional<Connection> pending;
    Bytes pending_nonce;
    Bytes pending_welcome;
    std::set<Bytes> used_nonces;
  };

  struct Entry {
    explicit Entry(RaceOrder order) : race(std::move(order)), doors(race.race().racer_count()) {}

    HostedRace race;
    std::vector<Door> doors;
    Report report;
  };

  struct Route {
    Entry* entry;
    int seat;
  };

  bool receive_hello(const Peer& from, ByteView packet);
  bool receive_sealed(const Peer& from, ByteView packet);
  void close(std::optional<Connection>& connection);
  std::int64_t now_seconds() const { return ticks_ / sim::ticks_per_second; }

  Send send_;
  Bytes key_;
  std::int64_t ticks_ = 0;
  std::uint32_t last_connection_id_ = 0;
  std::map<std::string, Entry> races_;
  std::map<std::uint32_t, Route> routes_;  ///< By connection id.
  Bytes message_;
  Bytes packet_;
};

}  // namespace hairpin::race_instance
