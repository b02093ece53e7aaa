#pragma once

#include "services/lobby/group_store.hpp"
#include "services/lobby/quick_race.hpp"
#include "services/lobby/rpc_backend.hpp"
#include "services/lobby/step_runner.hpp"

namespace hairpin::lobby {

/// Carries out players' requests to their groups. It applies the rules, saves the group, and keeps
/// matchmaking in step. Each call throws Refusal as groups.proto says.
class Groups {
 public:
  Groups(services::Redis& redis, RpcBackend& backend, QuickSettings quick = {})
      : redis_(redis), backend_(backend), quick_(std::move(quick)) {}

  v1::ActResponse act(const v1::ActRequest& request);
  v1::EnqueueResponse join_queue(const v1::JoinQueueRequest& request);

  /// Does nothing if the player is in no group.
  void update_name(const v1::Player& player);
  /// Removes a player from their group, their queue and their race, and erases their chat lines.
  void expel(const std::string& player_id, bool banned);

  void remove_absent(std::chrono::milliseconds longest_absence);

  /// Starts the next step of each weekend that is due for one, and does not wait for them. Call it
  /// often, from one thread. Throws what an earlier step threw, unless that was a Refusal.
  void conduct_weekends();

 private:
  v1::Group& enter(GroupEdit& edit, const v1::ActRequest& request);
  v1::Group& group_to_enter(GroupEdit& edit, const v1::ActRequest& request);
  v1::Group& join_quick(GroupEdit& edit, const v1::ActRequest& request);
  void move_in(GroupEdit& edit, v1::Group& group, const v1::Player& player, bool spectator);
  void act_as_member(v1::Group& group, const v1::ActRequest& request);
  void act_as_host(v1::Group& group, const v1::ActRequest& request);
  void make_room(v1::Group& group, const std::string& name, const v1::RoomChange& change);
  void set_up_room(v1::Group& group, const v1::RoomChange& change);
  void take_step(const std::string& code);
  void leave(v1::Group& group, const std::string& player_id);
  /// Leaves the group, and goes back to the party that the player came to it with, if any.
  void leave_for_party(GroupEdit& edit, v1::Group& group, const v1::Player& player);
  void cancel_ticket(const v1::Group& group);
  void cancel_own_ticket(const std::string& player_id);

  services::Redis& redis_;
  RpcBackend& backend_;
  QuickSettings quick_;
  /// Last, so that its threads end before what they use.
  StepRunner steps_{[this](const std::string& code) { take_step(code); }};
};

}  // namespace hairpin::lobby
