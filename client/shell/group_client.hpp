#pragma once

#include "client/api/group.hpp"
#include "client/api/lobby_link.hpp"
#include "client/api/queue_ticket.hpp"
#include "client/shell/request_queue.hpp"

namespace hairpin::shell {

/// The public rooms, and the player's party or room with its chat. It lasts through their races.
class GroupClient : public RequestQueue {
 public:
  GroupClient(api::Gateway server, api::Credentials credentials);

  /// Once a frame. Returns the group's race when it is ready. Throws Error if the player has been
  /// signed out or banned.
  std::optional<api::Match> follow();

  const api::Gateway& server() const { return server_; }
  const std::vector<api::Group>& rooms() const { return rooms_; }
  const std::optional<api::Group>& group() const { return group_; }
  const api::Member& self() const;  ///< In the group, which there must be.
  const std::deque<api::ChatLine>& chat() const { return chat_; }
  bool is_muted(const std::string& name) const { return muted_.contains(name); }
  /// The wait to expect, in seconds, while the group is in a queue.
  const std::optional<double>& queued() const { return queued_; }
  bool link_is_down() const { return link_is_down_; }

  void create_party();
  void create_room(const std::string& track, const std::string& region);
  void join(const std::string& code);
  void offer_join();
  void leave();
  /// For when the game is closing. It waits only a moment, since a server that has not heard drops
  /// the player in its own time.
  void leave_now() const;

  // Each shows at once, and is taken back if the server refuses.
  void change_self(const api::Member& member);
  void change_room(const api::Room& room);

  void offer_rename_room();
  void offer_actions_on(const api::Member& member);
  void say();
  void start_room();
  void find_race(const api::RaceWish& wish) { link_.send(api::join_message(wish)); }
  void call_off() {
    queued_.reset();
    link_.send(R"({"leave": {}})");
  }

  std::string draft;  ///< The chat line that is being typed.

 private:
  void send(const std::string& method, const std::string& target, const Json& body);
  void load();
  void list_rooms();
  void set_muted(const std::string& name, bool muted);
  void take_group(std::optional<api::Group> group);
  std::optional<api::Match> read(const JsonView& message);

  api::Gateway server_;
  api::Credentials credentials_;
  api::LobbyLink link_;
  RequestQueue listing_;
  double listed_at_ = 0;
  std::vector<api::Group> rooms_;
  std::optional<api::Group> confirmed_;  ///< As the server last gave it.
  std::optional<api::Group> group_;      ///< With the changes that are on their way.
  std::deque<api::ChatLine> chat_;
  std::set<std::string> muted_;
  std::optional<double> queued_;
  int views_ = 0;  ///< How many the socket has brought.
  bool link_is_down_ = false;
  bool leaving_ = false;
};

}  // namespace hairpin::shell
