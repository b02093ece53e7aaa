#include "services/race_instance/race_host.hpp"

#include "core/base/digest.hpp"

namespace hairpin::race_instance {
namespace {

constexpr std::size_t most_handshakes_for_a_seat = 64;

}  // namespace

RaceHost::RaceHost(Send send) : send_(std::move(send)), key_(secure_random(wire::key_bytes)) {}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it misses the move through try_emplace.
std::vector<wire::Invitation> RaceHost::add_race(RaceOrder order, Report report) {
  const std::string id = order.id;
  if (races_.contains(id)) {
    throw Error("There is already a race {}.", id);
  }
  Entry& entry = races_.try_emplace(id, std::move(order)).first->second;
  entry.report = std::move(report);
  std::vector<wire::Invitation> invitations;
  for (const rules::Entrant& entrant : entry.race.race().settings().entrants) {
    const int seat = static_cast<int>(invitations.size());
    invitations.push_back(
        entrant.ai ? wire::Invitation{}
                   : wire::invite(id, seat, now_seconds() + token_lifetime_seconds, key_));
  }
  return invitations;
}

bool RaceHost::receive(const Peer& from, ByteView packet) {
  return wire::type_of(packet) == wire::PacketType::hello ? receive_hello(from, packet)
                                                          : receive_sealed(from, packet);
}

bool RaceHost::receive_hello(const Peer& from, ByteView packet) {
  const auto hello = wire::read_hello(packet, key_, now_seconds());
  const auto found = hello ? races_.find(hello->token.race_id) : races_.end();
  if (found == races_.end()) {
    return false;
  }
  Door& door = found->second.doors.at(hello->token.seat);
  const bool is_retry =
      door.pending && door.pending->peer == from && door.pending_nonce == hello->nonce;
  if (!is_retry) {
    if (door.used_nonces.size() == most_handshakes_for_a_seat ||
        !door.used_nonces.insert(hello->nonce).second) {
      return false;
    }
    close(door.pending);
    wire::Welcome welcome = wire::welcome(*hello, ++last_connection_id_);
    routes_[last_connection_id_] = {&found->second, hello->token.seat};
    door.pending = {std::move(welcome.channel), from};
    door.pending_nonce = hello->nonce;
    door.pending_welcome = std::move(welcome.packet);
  }
  send_(from, door.pending_welcome);
  return true;
}

bool RaceHost::receive_sealed(const Peer& from, ByteView packet) {
  const auto id = wire::connection_of(packet);
  const auto route = id ? routes_.find(*id) : routes_.end();
  if (route == routes_.end()) {
    return false;
  }
  const auto [entry, seat] = route->second;
  Door& door = entry->doors[seat];
  const bool is_pending = door.pending && door.pending->channel.id() == id;
  if (!(is_pending ? door.pending : door.current)->channel.open(packet, message_)) {
    return false;
  }
  if (is_pending) {
    close(door.current);
    door.current = std::exchange(door.pending, std::nullopt);
  }
  // Routers give a player a new port now and then.
  door.current->peer = from;
  try {
    entry->race.receive(seat, wire::read_inputs(message_));
    return true;
  } catch (const Error&) {
    return false;
  }
}

void RaceHost::close(std::optional<Connection>& connection) {
  if (connection) {
    routes_.erase(connection->channel.id());
    connection.reset();
  }
}

void RaceHost::tick() {
  ++ticks_;
  for (auto& [id, entry] : races_) {
    if (auto report = entry.race.tick()) {
      entry.report(std::move(*report));
    }
    for (int seat = 0; seat < std::ssize(entry.doors); ++seat) {
      Door& door = entry.doors[seat];
      if (entry.race.spent()) {
        close(door.current);
        close(door.pending);
      } else if (door.current && entry.race.snapshot_due()) {
        entry.race.write_snapshot(seat, message_);
        door.current->channel.seal(message_, packet_);
        send_(door.current->peer, packet_);
      }
    }
  }
  std::erase_if(races_, [](const auto& item) { return item.second.race.spent(); });
}

int RaceHost::races_running() const {
  return static_cast<int>(std::ranges::count_if(
      races_, [](const auto& item) { return !item.second.race.race().over(); }));
}

}  // namespace hairpin::race_instance
