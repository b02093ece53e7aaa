#pragma once

#include <list>

#include "client/netcode/bad_network.hpp"
#include "client/netcode/race_client.hpp"
#include "tests/services/race_instance/hosting.hpp"

namespace hairpin::test {

/// A host and its clients on a simulated network, in simulated time.
class SimulatedRace {
 public:
  struct Player {
    Player(const race_instance::RaceSpec& spec, const api::Match& match,
           netcode::NetworkFaults faults, int port, const double& now);

    race_instance::Peer peer;
    netcode::BadNetwork up;
    netcode::BadNetwork down;
    std::vector<Bytes> sent;
    netcode::RaceClient client;
    ai::Field driver;
    netcode::Pilot pilot;  ///< `driver`, unless a test sets another.
    bool running = true;   ///< While it is not, packets wait for it, as they would in its socket.
    double clock_rate = 1;

    /// UDP payload for each second.
    double down_rate() const;
  };

  explicit SimulatedRace(race_instance::RaceSpec spec);
  SimulatedRace(int players, int fillers, int laps = 1)
      : SimulatedRace(race_spec(shipped_track(), players, fillers, laps)) {}

  /// With the invitation that the seat was first given.
  Player& join(int seat, netcode::NetworkFaults faults = {});
  /// As somebody who asks to be let in while the race runs.
  Player& admit(const std::string& player_id, netcode::NetworkFaults faults = {});

  void run(double seconds);
  /// Returns once the race has been reported, and its clients have had time to hear.
  void run_to_the_flag();

  /// The server's own, for as long as it has it.
  const race::Race& race() const { return *host.find_race(spec_.id); }

  bool fast_clock = false;
  int replies_to_strangers = 0;
  race_instance::ReplayCompressor compressor;
  race_instance::RaceHost host;
  std::vector<wire::Invitation> invitations;
  std::optional<race_instance::RaceReport> report;
  /// Called on each side of the host's own work: with true as it begins, and false as it ends.
  std::function<void(bool)> in_host = [](bool) {};

 private:
  Player& add(const api::Match& match, netcode::NetworkFaults faults);
  void deliver(const race_instance::Peer& to, ByteView packet);
  void run_player(Player& player);

  race_instance::RaceSpec spec_;
  std::list<Player> players_;
  double now_ = 0;
  int steps_ = 0;
};

/// How a race of sixteen players went over one kind of link.
struct LinkTrial {
  int finished = 0;
  int contacts = 0;
  double mean_lap_seconds = 0;
  double correction_p99 = 0;  ///< m
  double down_rate = 0;       ///< Bytes a second, of the player who got most.
};

LinkTrial race_sixteen(const TrackPointer& track, int laps, netcode::NetworkFaults faults,
                       std::uint32_t seed);

}  // namespace hairpin::test
