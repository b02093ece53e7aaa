#pragma once

#include <hairpin/v1/matchmaking.grpc.pb.h>

#include "services/common/rpc.hpp"
#include "services/lobby/group_store.hpp"

namespace hairpin::lobby {

/// Carries out players' requests to parties and rooms. It applies the rules, saves the group, and
/// keeps its matchmaking ticket in step. Each call throws Refusal as groups.proto says.
class Groups {
 public:
  /// Fills in the loadout of each player on a ticket.
  using AddLoadouts = std::function<void(v1::EnqueueRequest&)>;

  Groups(
      services::Redis& redis, const services::RpcClient<v1::Matchmaking>& matchmaking,
      AddLoadouts add_loadouts = [](auto&) {})
      : redis_(redis), matchmaking_(matchmaking), add_loadouts_(std::move(add_loadouts)) {}

  v1::ActResponse act(const v1::ActRequest& request);
  v1::EnqueueResponse join_queue(const v1::JoinQueueRequest& request);

  /// Does nothing if the player is in no group.
  void update_name(const v1::Player& player);
  /// Removes a player from their group, their queue and their race, and erases their chat lines.
  void expel(const std::string& player_id, bool banned);

  void remove_absent(std::chrono::milliseconds longest_absence);

 private:
  v1::Group& enter(GroupEdit& edit, const v1::ActRequest& request);
  void act_as_member(v1::Group& group, const v1::ActRequest& request);
  void act_as_host(v1::Group& group, const v1::ActRequest& request);
  void set_up_room(v1::Group& group, const v1::RoomChange& change);
  v1::EnqueueResponse enqueue(v1::EnqueueRequest ticket, const std::string& address);
  void leave(v1::Group& group, const std::string& player_id);
  void cancel_ticket(const v1::Group& group);
  void cancel_ticket(const v1::Ticket& ticket);

  services::Redis& redis_;
  const services::RpcClient<v1::Matchmaking>& matchmaking_;
  AddLoadouts add_loadouts_;
};

}  // namespace hairpin::lobby
