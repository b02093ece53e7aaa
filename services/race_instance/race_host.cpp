#include "services/race_instance/race_host.hpp"

#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::race_instance {
namespace {

constexpr std::size_t most_handshakes_in_a_lifetime = 64;  // Of a token, for one door.
constexpr int silence_before_snapshots_stop = 3 * sim::ticks_per_second;

// A client sends one packet a tick, but a stalled link lets many go at once.
constexpr int packets_a_tick = 2;
constexpr int packets_in_a_burst = 48;

}  // namespace

RaceHost::RaceHost(Send send, Archivist& archivist)
    : send_(std::move(send)), archivist_(archivist), key_(secure_random(wire::key_bytes)) {
  message_.reserve(wire::max_packet_bytes);
  relayed_.reserve(wire::max_packet_bytes);
  packet_.reserve(wire::max_packet_bytes);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it misses the move through try_emplace.
std::vector<wire::Invitation> RaceHost::add_race(const RaceOrder& order, Archive::Report report) {
  if (const auto earlier = races_.find(order.id); earlier != races_.end()) {
    if (!order.resumed) {
      throw Error("There is already a race {}.", order.id);
    }
    earlier->second.race.archive()->discard();
    remove(earlier);
  }
  Entry& entry = races_.try_emplace(order.id, order, archivist_, std::move(report)).first->second;
  std::vector<wire::Invitation> invitations(entry.doors.size());
  for (int seat = 0; seat < std::ssize(invitations); ++seat) {
    if (!order.settings.entrants[seat].ai) {
      entry.doors[seat].owner = order.player_ids.at(seat);
      invitations[seat] = invite(order.id, entry, seat);
    }
  }
  return invitations;
}

wire::Invitation RaceHost::invite(const std::string& race_id, Entry& entry, int door) {
  entry.doors[door].invited_at = ticks_;
  return wire::invite(race_id, door, now_seconds() + token_lifetime_seconds, key_);
}

Admission RaceHost::admit(const std::string& race_id, const std::string& player_id) {
  const auto found = races_.find(race_id);
  if (found == races_.end() || found->second.race.race().over() || player_id.empty()) {
    throw services::Refusal(services::Reason::not_found, "No race \"{}\" is running.",
                            excerpt(race_id));
  }
  Entry& entry = found->second;
  const rules::Race& race = entry.race.race();
  for (int seat = 0; seat < race.racer_count(); ++seat) {
    if (entry.doors[seat].owner == player_id && !race.standing(seat).out()) {
      return {invite(race_id, entry, seat), seat, race.settings()};
    }
  }
  return {invite(race_id, entry, spectator_door(entry, player_id)), std::nullopt, race.settings()};
}

/// A door passes to somebody else only once its last token has expired, and its client has gone.
int RaceHost::spectator_door(Entry& entry, const std::string& player_id) {
  const int seats = entry.race.race().racer_count();
  const auto is_free = [&](const Door& door) {
    return (ticks_ - door.invited_at) / sim::ticks_per_second >= token_lifetime_seconds &&
           !is_live(door);
  };
  auto door =
      std::ranges::find(entry.doors.begin() + seats, entry.doors.end(), player_id, &Door::owner);
  if (door == entry.doors.end()) {
    door = std::find_if(entry.doors.begin() + seats, entry.doors.end(), is_free);
    if (door == entry.doors.end() && std::ssize(entry.doors) == seats + max_spectators) {
      throw services::Refusal(services::Reason::full, "The race is at its limit of {} spectators.",
                              max_spectators);
    }
    door = door == entry.doors.end() ? entry.doors.emplace(door) : door;
    close(door->current);
    close(door->pending);
    door->owner = player_id;
  }
  return static_cast<int>(door - entry.doors.begin());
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
  Entry& entry = found->second;
  Door& door = entry.doors.at(hello->token.seat);
  const bool is_retry =
      door.pending && door.pending->peer == from && door.pending_nonce == hello->nonce;
  if (!is_retry) {
    std::erase_if(door.used_nonces, [&](const auto& used) { return used.second <= now_seconds(); });
    if (door.used_nonces.size() == most_handshakes_in_a_lifetime ||
        !door.used_nonces.emplace(hello->nonce, hello->token.expires).second) {
      return false;
    }
    close(door.pending);
    // Unguessable, so that a stranger's packets cost a look-up and never a decryption.
    std::uint32_t id = 0;
    while (id == 0 || routes_.contains(id)) {
      id = from_bytes<std::uint32_t>(secure_random(sizeof id));
    }
    wire::Welcome welcome = wire::welcome(*hello, id);
    routes_[id] = {&entry, hello->token.seat};
    door.pending = std::make_unique<Connection>(
        Connection{std::move(welcome.channel), from, wire::SnapshotWriter(entry.race.snapshots())});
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
  HostedRace& race = route->second.entry->race;
  const int seat = route->second.door;
  const int racers = race.race().racer_count();
  Door& door = route->second.entry->doors[seat];
  const bool is_pending = door.pending && door.pending->channel.id() == id;
  Connection& connection = *(is_pending ? door.pending : door.current);
  const std::uint32_t known_sent = connection.channel.newest();
  // Only genuine packets spend the quota, so forgeries cannot use up a player's.
  if (connection.quota_spent >= packets_a_tick * ticks_ + packets_in_a_burst ||
      !connection.channel.open(packet, message_)) {
    return false;
  }
  connection.quota_spent = std::max(connection.quota_spent, packets_a_tick * ticks_) + 1;
  traffic_.packets_expected += connection.channel.newest() - known_sent;
  ++traffic_.packets_received;
  if (const auto voice = wire::read_voice(message_)) {
    if (!is_pending && seat < racers) {
      relay_voice(*route->second.entry, seat, *voice);
    }
    return true;
  }
  wire::InputMessage inputs;
  try {
    inputs = wire::read_inputs(message_);
  } catch (const Error&) {
    return false;
  }
  if (is_pending) {
    close(door.current);
    door.current = std::move(door.pending);
  }
  connection.peer = from;  // Routers give a player a new port now and then.
  connection.heard_at = ticks_;
  connection.snapshots.acknowledge(inputs.newest_snapshot);
  connection.racer = seat < racers ? seat : std::min<int>(inputs.follow, racers - 1);
  if (seat < racers) {
    if (is_pending) {
      race.welcome(seat);
    }
    race.receive(seat, inputs);
  }
  return true;
}

/// No faster than speech, since each frame is sent on many times over.
void RaceHost::relay_voice(Entry& entry, int seat, const wire::VoiceMessage& voice) {
  constexpr double ticks_a_frame = 0.9 * sim::ticks_per_second / wire::voice_frames_per_second;
  constexpr double ticks_in_a_burst = 30;
  const auto now = static_cast<double>(ticks_);
  Connection& speaker = *entry.doors[seat].current;
  speaker.hears = voice.hears;
  if (voice.frame.empty() || speaker.voice_spent > now + ticks_in_a_burst) {
    return;
  }
  speaker.voice_spent = std::max(speaker.voice_spent, now) + ticks_a_frame;
  wire::write_voice({0, static_cast<std::uint8_t>(seat), voice.number, voice.frame}, relayed_);
  for (const Door& door : entry.doors) {
    Connection* client = door.current.get();
    if (is_live(door) && client != &speaker && (client->hears >> seat & 1U) != 0) {
      client->channel.seal(relayed_, packet_);
      send_(client->peer, packet_);
    }
  }
}

void RaceHost::close(std::unique_ptr<Connection>& connection) {
  if (connection) {
    routes_.erase(connection->channel.id());
    connection.reset();
  }
}

bool RaceHost::is_live(const Door& door) const {
  return door.current && ticks_ - door.current->heard_at <= silence_before_snapshots_stop;
}

void RaceHost::send_snapshots(Entry& entry) {
  for (const Door& door : entry.doors) {
    if (Connection* client = door.current.get(); is_live(door)) {
      client->snapshots.write(entry.race.race(), entry.race.header_for(client->racer), message_);
      client->channel.seal(message_, packet_);
      send_(client->peer, packet_);
    }
  }
}

void RaceHost::tick() {
  ++ticks_;
  traffic_.clients = 0;
  for (auto item = races_.begin(); item != races_.end();) {
    Entry& entry = item->second;
    if (entry.race.spent()) {
      item = remove(item);
      continue;
    }
    entry.race.tick();
    if (entry.race.snapshot_due()) {
      send_snapshots(entry);
    }
    traffic_.clients += static_cast<int>(
        std::ranges::count_if(entry.doors, [&](const Door& door) { return is_live(door); }));
    ++item;
  }
}

std::map<std::string, RaceHost::Entry>::iterator RaceHost::remove(
    std::map<std::string, Entry>::iterator race) {
  for (Door& door : race->second.doors) {
    close(door.current);
    close(door.pending);
  }
  return races_.erase(race);
}

void RaceHost::suspend_races() {
  for (auto& [id, entry] : races_) {
    entry.race.suspend();
  }
}

int RaceHost::races_running() const {
  return static_cast<int>(std::ranges::count_if(
      races_, [](const auto& item) { return !item.second.race.race().over(); }));
}

const rules::Race* RaceHost::find_race(const std::string& id) const {
  const auto found = races_.find(id);
  return found == races_.end() ? nullptr : &found->second.race.race();
}

std::vector<RaceListing> RaceHost::list_races() const {
  std::vector<RaceListing> listings;
  for (const auto& [id, entry] : races_) {
    const rules::Race& race = entry.race.race();
    const rules::RaceSettings& settings = race.settings();
    if (race.over()) {
      continue;
    }
    RaceListing& listing = listings.emplace_back(
        RaceListing{id, settings.track_name, settings.mode, settings.laps, {}});
    for (int seat = 0; seat < race.racer_count(); ++seat) {
      if (!settings.entrants[seat].ai && !race.standing(seat).out()) {
        listing.players.emplace_back(entry.doors[seat].owner, settings.entrants[seat].name);
      }
    }
  }
  return listings;
}

}  // namespace hairpin::race_instance
