#pragma once

#include <hairpin/v1/race_instance.grpc.pb.h>

#include "services/race_instance/checkpoint_store.hpp"
#include "services/race_instance/simulation_thread.hpp"
#include "services/race_instance/track_cache.hpp"

namespace hairpin::race_instance {

/// The calls of race_instance.proto. It takes no race until it is opened.
class RaceInstanceService : public v1::RaceInstance::Service {
 public:
  /// Tells matchmaking of the instance's status. Throws Refusal if Redis is away.
  using Publish = std::function<void(v1::InstanceStatus)>;

  RaceInstanceService(services::RpcGuard guard, int capacity, TrackCache& tracks,
                      SimulationThread& simulation, CheckpointStore& checkpoints, Publish publish)
      : guard_(std::move(guard)),
        capacity_(capacity),
        tracks_(tracks),
        simulation_(simulation),
        checkpoints_(checkpoints),
        publish_(std::move(publish)) {}

  /// Starts taking races. Players send to `public_address`; an empty host means the gateway's host.
  void open(const Address& public_address);

  /// Stops taking races for good. The running races go on.
  void close() { closed_ = true; }

  bool takes_races() const { return opened_ && !closed_; }

  /// Describes the instance's races and its room for more.
  v1::InstanceStatus status();
  /// Stores the races, renews their leases, and publishes the status. The status is read on the
  /// simulation thread, so the leases expire if that thread hangs. Throws Refusal if Redis is down.
  void sync();

 private:
  /// Who is in a race. Only the simulation thread changes it, and never once the race is over.
  struct Roster {
    v1::CreateRaceRequest request;
    race::Settings settings;
  };

  HAIRPIN_RPC(CreateRace);
  HAIRPIN_RPC(ResumeRace);
  HAIRPIN_RPC(JoinRace);
  HAIRPIN_RPC(EnterSession);
  HAIRPIN_RPC(LeaveRace);
  HAIRPIN_RPC(EndRace);

  std::vector<wire::Invitation> host(const v1::CreateRaceRequest& request, const RaceSpec& spec,
                                     std::int64_t epoch);
  void sync_if_possible();
  v1::Seat seat_for(const std::string& race_id, const wire::Invitation& invitation,
                    const race::Settings& settings) const;

  services::RpcGuard guard_;
  int capacity_;
  TrackCache& tracks_;
  SimulationThread& simulation_;
  CheckpointStore& checkpoints_;
  Publish publish_;
  std::mutex syncing_;  ///< Stops an older status from replacing a newer one.
  /// By race. Only the simulation thread touches it.
  std::map<std::string, std::shared_ptr<Roster>> rosters_;
  Address public_address_;  ///< Set once, before `opened_`.
  std::atomic<bool> opened_ = false;
  std::atomic<bool> closed_ = false;
};

}  // namespace hairpin::race_instance
