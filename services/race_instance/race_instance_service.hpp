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

  /// With the address that players send to. An empty host means that of the gateway.
  void open(const Address& public_address);

  /// For good. Its races run on.
  void close() { closed_ = true; }

  bool takes_races() const { return opened_ && !closed_; }

  /// Its races and its room for more.
  v1::InstanceStatus status();
  /// Stores its races, renews their leases, and publishes its status. That
  /// comes from the simulation thread, so the leases lapse if that hangs. Throws Refusal if Redis
  /// is away.
  void sync();

 private:
  HAIRPIN_RPC(CreateRace);
  HAIRPIN_RPC(ResumeRace);
  HAIRPIN_RPC(JoinRace);
  HAIRPIN_RPC(LeaveRace);
  HAIRPIN_RPC(EndRace);

  std::vector<wire::Invitation> host(const v1::CreateRaceRequest& request, const RaceSpec& spec,
                                     std::int64_t epoch);
  void sync_if_possible();
  v1::Seat seat_for(const std::string& race_id, const wire::Invitation& invitation,
                    const rules::RaceSettings& settings) const;

  services::RpcGuard guard_;
  int capacity_;
  TrackCache& tracks_;
  SimulationThread& simulation_;
  CheckpointStore& checkpoints_;
  Publish publish_;
  std::mutex syncing_;  ///< So that an older status never replaces a newer one.
  /// What does not change of each race's listing. Only the simulation thread touches it.
  std::map<std::string, v1::RunningRace> descriptions_;
  Address public_address_;  ///< Set once, before `opened_`.
  std::atomic<bool> opened_ = false;
  std::atomic<bool> closed_ = false;
};

}  // namespace hairpin::race_instance
