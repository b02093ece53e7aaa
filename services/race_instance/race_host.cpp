#include "services/race_instance/race_host.hpp"

#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "core/wire/arrival_message.hpp"
#include "services/common/logging.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::race_instance {
namespace {

// For one slot, in one token's lifetime.
constexpr std::size_t most_handshakes_in_a_lifetime = 64;
constexpr int silence_before_snapshots_stop = 3 * physics::ticks_per_second;

// A client sends one packet a tick, but a stalled link lets many go at once.
constexpr int packets_a_tick = 2;
constexpr int packets_in_a_burst = 48;

}  // namespace

RaceHost::RaceHost(Send send, ReplayCompressor& compressor)
    : send_(std::move(send)), compressor_(compressor), key_(secure_random(wire::key_bytes)) {
  message_.reserve(wire::max_packet_bytes);
  relayed_.reserve(wire::max_packet_bytes);
  packet_.reserve(wire::max_packet_bytes);
}

// NOLINTBEGIN(performance-unnecessary-value-param): it misses the move through try_emplace.
std::vector<wire::Invitation> RaceHost::add_race(const RaceSpec& spec,
                                                 RaceRecorder::Report report) {
  // NOLINTEND(performance-unnecessary-value-param)
  if (const auto earlier = races_.find(spec.id); earlier != races_.end()) {
    if (!spec.resumed) {
      throw Error("There is already a race {}.", spec.id);
    }
    earlier->second.race.recorder()->discard();
    remove(earlier);
  }
  Entry& entry = races_.try_emplace(spec.id, spec, compressor_, std::move(report)).first->second;
  std::vector<wire::Invitation> invitations(entry.slots.size());
  for (int seat = 0; seat < std::ssize(invitations); ++seat) {
    const race::Entrant& entrant = spec.settings.entrants[seat];
    if (!entrant.ai && !entrant.vacant && !entry.race.has_left(seat)) {
      entry.slots[seat].owner = spec.player_ids.at(seat);
      invitations[seat] = invite(spec.id, entry, seat);
    }
  }
  return invitations;
}

wire::Invitation RaceHost::invite(const std::string& race_id, Entry& entry, int slot) {
  entry.slots[slot].invited_at = ticks_;
  return wire::invite(race_id, slot, now_seconds() + token_lifetime_seconds, key_);
}

RaceHost::Entry& RaceHost::running(const std::string& race_id) {
  const auto found = races_.find(race_id);
  if (found == races_.end() || found->second.race.over()) {
    throw services::Refusal(services::Reason::not_found, "No race \"{}\" is running.",
                            excerpt(race_id));
  }
  return found->second;
}

void RaceHost::remove_player(const std::string& race_id, const std::string& player_id,
                             Departure departure) {
  Entry& entry = running(race_id);
  const int slots = departure == Departure::banned ? static_cast<int>(entry.slots.size())
                                                   : entry.race.race().racer_count();
  for (int slot = 0; slot < slots && !player_id.empty(); ++slot) {
    if (entry.slots[slot].owner == player_id) {
      vacate(entry, slot, departure);
    }
  }
}

void RaceHost::vacate(Entry& entry, int slot, Departure departure) {
  close(entry.slots[slot].current);
  close(entry.slots[slot].pending);
  entry.slots[slot].owner.clear();
  if (slot < entry.race.race().racer_count()) {
    entry.race.leave(slot, departure);
  }
}

Admission RaceHost::admit(const std::string& race_id, const std::string& player_id) {
  if (player_id.empty()) {
    throw services::Refusal(services::Reason::not_found, "Only a player can join a race.");
  }
  Entry& entry = running(race_id);
  const race::Race& race = entry.race.race();
  const std::optional<int> seat = racing_seat(entry, player_id);
  return {invite(race_id, entry, seat ? *seat : spectator_slot(entry, player_id)), seat,
          race.settings()};
}

std::optional<int> RaceHost::racing_seat(const Entry& entry, const std::string& player_id) {
  const race::Race& race = entry.race.race();
  for (int seat = 0; seat < race.racer_count(); ++seat) {
    if (entry.slots[seat].owner == player_id && !race.standing(seat).out()) {
      return seat;
    }
  }
  return std::nullopt;
}

bool RaceHost::has_idle_seat(const std::string& race_id, const std::string& player_id) {
  const Entry& entry = running(race_id);
  const std::optional<int> seat = racing_seat(entry, player_id);
  return seat && !is_live(entry.slots[*seat]);
}

void RaceHost::enter(const std::string& race_id, const std::string& player_id,
                     race::EntrantId entrant, std::string name) {
  Entry& entry = running(race_id);
  entry.slots[entry.race.enter(entrant, std::move(name))].owner = player_id;
}

/// A slot passes to somebody else only once its last token has expired, and its client has gone.
int RaceHost::spectator_slot(Entry& entry, const std::string& player_id) {
  const int seats = entry.race.race().racer_count();
  const auto is_free = [&](const ClientSlot& slot) {
    return (ticks_ - slot.invited_at) / physics::ticks_per_second >= token_lifetime_seconds &&
           !is_live(slot);
  };
  auto slot = std::ranges::find(entry.slots.begin() + seats, entry.slots.end(), player_id,
                                &ClientSlot::owner);
  if (slot == entry.slots.end()) {
    slot = std::find_if(entry.slots.begin() + seats, entry.slots.end(), is_free);
    if (slot == entry.slots.end() && std::ssize(entry.slots) == seats + max_spectators) {
      throw services::Refusal(services::Reason::full, "The race is at its limit of {} spectators.",
                              max_spectators);
    }
    slot = slot == entry.slots.end() ? entry.slots.emplace(slot) : slot;
    close(slot->current);
    close(slot->pending);
    slot->owner = player_id;
  }
  return static_cast<int>(slot - entry.slots.begin());
}

bool RaceHost::receive(const Peer& from, ByteView packet) {
  try {
    return wire::type_of(packet) == wire::PacketType::hello ? receive_hello(from, packet)
                                                            : receive_sealed(from, packet);
  } catch (const std::exception& error) {
    spdlog::error("A packet could not be handled: {}", error.what());
    return false;
  }
}

bool RaceHost::receive_hello(const Peer& from, ByteView packet) {
  const auto hello = wire::read_hello(packet, key_, now_seconds());
  const auto found = hello ? races_.find(hello->token.race_id) : races_.end();
  if (found == races_.end()) {
    return false;
  }
  Entry& entry = found->second;
  // A token outlives its slot when its player leaves, or the race moves away and back.
  if (hello->token.seat >= std::ssize(entry.slots) ||
      entry.slots[hello->token.seat].owner.empty()) {
    return false;
  }
  ClientSlot& slot = entry.slots[hello->token.seat];
  const bool is_retry =
      slot.pending && slot.pending->peer == from && slot.pending_nonce == hello->nonce;
  if (!is_retry) {
    std::erase_if(slot.used_nonces, [&](const auto& used) { return used.second <= now_seconds(); });
    if (slot.used_nonces.size() == most_handshakes_in_a_lifetime ||
        !slot.used_nonces.emplace(hello->nonce, hello->token.expires).second) {
      return false;
    }
    close(slot.pending);
    // The id is unguessable, so that a stranger's packets cost a look-up and never a decryption.
    std::uint32_t id = 0;
    while (id == 0 || routes_.contains(id)) {
      id = from_bytes<std::uint32_t>(secure_random(sizeof id));
    }
    wire::Welcome welcome = wire::welcome(*hello, id);
    routes_[id] = {&entry, hello->token.seat};
    slot.pending = std::make_unique<Connection>(
        Connection{std::move(welcome.channel), from, wire::SnapshotWriter(entry.race.snapshots())});
    slot.pending_nonce = hello->nonce;
    slot.pending_welcome = std::move(welcome.packet);
  }
  send_(from, slot.pending_welcome);
  return true;
}

bool RaceHost::receive_sealed(const Peer& from, ByteView packet) {
  const auto id = wire::connection_of(packet);
  const auto route = id ? routes_.find(*id) : routes_.end();
  if (route == routes_.end()) {
    return false;
  }
  HostedRace& race = route->second.entry->race;
  const int seat = route->second.slot;
  const int racers = race.race().racer_count();
  ClientSlot& slot = route->second.entry->slots[seat];
  const bool is_pending = slot.pending && slot.pending->channel.id() == id;
  Connection& connection = *(is_pending ? slot.pending : slot.current);
  const std::uint32_t known_sent = connection.channel.newest();
  const std::int64_t quota_earned = std::int64_t{packets_a_tick} * race.age();
  // Only genuine packets spend the quota, so forgeries cannot use up a player's.
  if (connection.quota_spent >= quota_earned + packets_in_a_burst ||
      !connection.channel.open(packet, message_)) {
    return false;
  }
  connection.quota_spent = std::max(connection.quota_spent, quota_earned) + 1;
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
    close(slot.current);
    slot.current = std::move(slot.pending);
  }
  connection.peer = from;  // Routers give a player a new port now and then.
  connection.heard_at = ticks_;
  connection.seats_known = inputs.seats_known;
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

/// Sends a voice frame to those who listen to its speaker. The rate is limited to that of speech,
/// since each frame is sent many times over.
void RaceHost::relay_voice(Entry& entry, int seat, const wire::VoiceMessage& voice) {
  constexpr double ticks_a_frame = 0.9 * physics::ticks_per_second / wire::voice_frames_per_second;
  constexpr double ticks_in_a_burst = 30;
  const auto now = static_cast<double>(ticks_);
  Connection& speaker = *entry.slots[seat].current;
  speaker.hears = voice.hears;
  if (voice.frame.empty() || speaker.voice_spent > now + ticks_in_a_burst) {
    return;
  }
  speaker.voice_spent = std::max(speaker.voice_spent, now) + ticks_a_frame;
  wire::write_voice({0, static_cast<std::uint8_t>(seat), voice.number, voice.frame}, relayed_);
  for (const ClientSlot& slot : entry.slots) {
    Connection* client = slot.current.get();
    if (is_live(slot) && client != &speaker && (client->hears >> seat & 1U) != 0) {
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

bool RaceHost::is_live(const ClientSlot& slot) const {
  return slot.current && ticks_ - slot.current->heard_at <= silence_before_snapshots_stop;
}

void RaceHost::send_snapshots(Entry& entry) {
  const race::Race& race = entry.race.race();
  const int seats_taken = race.against_the_clock() ? race.settings().seats_taken() : 0;
  for (const ClientSlot& slot : entry.slots) {
    if (!is_live(slot)) {
      continue;
    }
    Connection& client = *slot.current;
    const auto send_message = [&] {
      client.channel.seal(message_, packet_);
      send_(client.peer, packet_);
    };
    if (client.seats_known < seats_taken) {
      wire::write_arrival(static_cast<std::uint8_t>(client.seats_known),
                          race.settings().entrants[client.seats_known], message_);
      send_message();
    }
    client.snapshots.write(race, entry.race.header_for(client.racer), message_);
    send_message();
  }
}

void RaceHost::tick() {
  ++ticks_;
  traffic_.clients = 0;
  for (auto race = races_.begin(); race != races_.end();) {
    traffic_.clients += static_cast<int>(std::ranges::count_if(
        race->second.slots, [&](const ClientSlot& slot) { return is_live(slot); }));
    race = race->second.race.can_be_removed() ? remove(race) : step_guarded(race, false);
  }
}

void RaceHost::hurry() {
  for (auto race = races_.begin(); race != races_.end();) {
    race = race->second.race.can_hurry() ? step_guarded(race, true) : std::next(race);
  }
}

RaceHost::Races::iterator RaceHost::step_guarded(Races::iterator race, bool hurrying) {
  Entry& entry = race->second;
  try {
    do {
      entry.race.tick();
      if (entry.race.snapshot_due()) {
        send_snapshots(entry);
      }
    } while (hurrying && entry.race.can_hurry());
    return std::next(race);
  } catch (const std::exception& error) {
    services::log_race(race->first).error("The race failed here: {}", error.what());
    entry.race.give_up();
    return remove(race);
  }
}

RaceHost::Races::iterator RaceHost::remove(Races::iterator race) {
  for (ClientSlot& slot : race->second.slots) {
    close(slot.current);
    close(slot.pending);
  }
  return races_.erase(race);
}

void RaceHost::suspend_races() {
  for (auto& [id, entry] : races_) {
    entry.race.suspend();
  }
}

int RaceHost::races_running() const {
  return static_cast<int>(
      std::ranges::count_if(races_, [](const auto& item) { return !item.second.race.over(); }));
}

void RaceHost::for_each_race(const std::function<void(int, int)>& visit) const {
  for (const auto& [id, entry] : races_) {
    if (!entry.race.over()) {
      visit(entry.race.race().racer_count(), entry.race.ticks_run());
    }
  }
}

const race::Race* RaceHost::find_race(const std::string& id) const {
  const auto found = races_.find(id);
  return found == races_.end() ? nullptr : &found->second.race.race();
}

std::vector<RaceListing> RaceHost::list_races() const {
  std::vector<RaceListing> listings;
  for (const auto& [id, entry] : races_) {
    const race::Race& race = entry.race.race();
    if (entry.race.over()) {
      continue;
    }
    RaceListing& listing = listings.emplace_back(
        RaceListing{id, entry.race.age() / physics::ticks_per_second, {}, {}});
    for (int index = 0; index < std::ssize(entry.slots); ++index) {
      const ClientSlot& slot = entry.slots[index];
      if (slot.owner.empty()) {
        continue;
      }
      listing.attendees.push_back(slot.owner);
      if (index < race.racer_count() && !race.standing(index).out()) {
        listing.players.push_back({slot.owner, race.settings().entrants[index].name, is_live(slot),
                                   entry.race.expects(index)});
      }
    }
  }
  return listings;
}

}  // namespace hairpin::race_instance
