#pragma once

#include <functional>
#include <map>
#include <unordered_map>

#include "core/wire/handshake.hpp"
#include "core/wire/voice_message.hpp"
#include "services/race_instance/hosted_race.hpp"
#include "services/race_instance/peer.hpp"

namespace hairpin::race_instance {

inline constexpr int max_spectators = 64;

/// What a client needs to join a running race.
struct Admission {
  wire::Invitation invitation;
  std::optional<int> seat;  ///< Empty for a spectator.
  race::Settings settings;
};

struct RaceListing {
  struct Player {
    std::string id;
    std::string name;
    bool connected = false;
    bool expected = false;  ///< See HostedRace::expects.
  };

  std::string id;
  int age_seconds = 0;
  std::vector<Player> players;         ///< The players who are still racing.
  std::vector<std::string> attendees;  ///< The ids of all who hold a seat, or have asked to watch.
};

/// All the races of one instance, and their clients' connections. It has no socket, thread or
/// clock: datagrams and ticks are passed in, so tests run it faster than real time. Once everyone
/// is connected, neither `receive` nor `tick` allocates.
class RaceHost {
 public:
  using Send = std::function<void(const Peer&, ByteView)>;

  /// A finished race is reported by `compressor.work()`, which the caller must run.
  RaceHost(Send send, ReplayCompressor& compressor);

  /// Returns an invitation for each seat, empty for the AI's. Throws Error if the order is not
  /// valid, or is new and its id is in use. One that is resumed replaces any that has its id.
  std::vector<wire::Invitation> add_race(const RaceSpec& spec, RaceRecorder::Report report);

  /// Admits a player to their own car if they are still racing, and otherwise as a spectator.
  /// Throws Refusal if there is no such race, or it has no room for another spectator.
  Admission admit(const std::string& race_id, const std::string& player_id);

  // The next five throw Refusal if there is no such race.
  /// See `HostedRace::enter`.
  void enter(const std::string& race_id, const std::string& player_id, race::EntrantId entrant,
             std::string name);
  /// Whether the player has a car that is still racing, and is not connected to it.
  bool has_idle_seat(const std::string& race_id, const std::string& player_id);
  /// A player gives up their seat. One who is banned stops watching too.
  void remove_player(const std::string& race_id, const std::string& player_id, Departure departure);
  void end_race(const std::string& race_id) { running(race_id).race.end(); }
  void discard_race(const std::string& race_id) { running(race_id).race.discard(); }

  /// Handles a packet, and returns false if it was refused. A refused packet gets no reply and
  /// changes nothing.
  bool receive(const Peer& from, ByteView packet);

  /// Advances every race by a sixtieth of a second. A race that throws is given up, and the others
  /// go on.
  void tick();
  /// For a test server: runs the ticks that hurrying drivers have sent controls for.
  void hurry();

  /// Suspends every race, because the instance is stopping.
  void suspend_races();

  struct Traffic {
    int clients = 0;  ///< As of the last tick.
    std::int64_t packets_expected = 0;
    std::int64_t packets_received = 0;
  };

  const Traffic& traffic() const { return traffic_; }
  int races_running() const;
  /// Each race's racers and the ticks that it has run here, for `LoadMeter`.
  void for_each_race(const std::function<void(int racers, int ticks_run)>& visit) const;
  /// Counts the running races, and the ended ones whose clients are still being told so.
  int races_open() const { return static_cast<int>(races_.size()); }
  std::shared_ptr<RaceRecorder> recorder_of(const std::string& id) const {
    return races_.at(id).race.recorder();
  }
  /// Returns null if there is no such race.
  const race::Race* find_race(const std::string& id) const;
  std::vector<RaceListing> list_races() const;

 private:
  struct Connection {
    wire::Channel channel;
    Peer peer;
    wire::SnapshotWriter snapshots;
    std::int64_t heard_at = 0;     ///< In ticks.
    std::int64_t quota_spent = 0;  ///< Rises with each packet, and must not run far ahead of time.
    int racer = 0;                 ///< The racer that this client drives or follows.
    std::uint32_t hears = 0;       ///< A bit for each racer whose voice it wants.
    double voice_spent = 0;        ///< In ticks, like `quota_spent`.
    int seats_known = 0;           ///< How many of the entrants it has the names of.
  };

  /// The connection of one seat or one spectator. A new connection is pending until it proves that
  /// it has the keys, so that a hello alone can never displace the player.
  struct ClientSlot {
    std::string owner;            ///< The player's id. Empty if the slot admits nobody.
    std::int64_t invited_at = 0;  ///< In ticks.
    std::unique_ptr<Connection> current;
    std::unique_ptr<Connection> pending;
    Bytes pending_nonce;
    Bytes pending_welcome;
    /// Each with the time at which its token expires.
    std::map<Bytes, std::int64_t> used_nonces;
  };

  struct Entry {
    Entry(const RaceSpec& spec, ReplayCompressor& compressor, RaceRecorder::Report report)
        : race(spec, compressor, std::move(report)), slots(race.race().racer_count()) {}

    HostedRace race;
    std::vector<ClientSlot> slots;  ///< The seats' slots, then the spectators'.
  };

  struct Route {
    Entry* entry;
    int slot;
  };

  using Races = std::map<std::string, Entry>;

  Entry& running(const std::string& race_id);
  void vacate(Entry& entry, int slot, Departure departure);
  /// Ticks one race, and gives it up if it throws. Returns the next race.
  Races::iterator step_guarded(Races::iterator race, bool hurrying);
  wire::Invitation invite(const std::string& race_id, Entry& entry, int slot);
  static std::optional<int> racing_seat(const Entry& entry, const std::string& player_id);
  int spectator_slot(Entry& entry, const std::string& player_id);
  bool receive_hello(const Peer& from, ByteView packet);
  bool receive_sealed(const Peer& from, ByteView packet);
  void relay_voice(Entry& entry, int seat, const wire::VoiceMessage& voice);
  void send_snapshots(Entry& entry);
  bool is_live(const ClientSlot& slot) const;
  Races::iterator remove(Races::iterator race);
  void close(std::unique_ptr<Connection>& connection);
  std::int64_t now_seconds() const { return ticks_ / physics::ticks_per_second; }

  Send send_;
  ReplayCompressor& compressor_;
  Bytes key_;
  std::int64_t ticks_ = 0;
  Races races_;
  std::unordered_map<std::uint32_t, Route> routes_;  ///< By connection id.
  Traffic traffic_;
  Bytes message_;
  Bytes relayed_;
  Bytes packet_;
};

}  // namespace hairpin::race_instance
