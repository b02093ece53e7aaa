#pragma once

#include <map>

#include "client/api/group.hpp"
#include "client/api/lobby_link.hpp"
#include "client/api/queue_ticket.hpp"
#include "client/shell/request_queue.hpp"

namespace hairpin::shell {

/// The player's party, room or quick race, with its chat and its socket. It lasts through the
/// group's races.
class GroupClient {
 public:
  GroupClient(api::Gateway server, api::Credentials credentials);

  /// Call once a frame. Returns each race that the player is called to, once. Throws Error if
  /// the player has been signed out or banned.
  std::optional<api::Match> follow();

  /// Empty while the player is in no group.
  const std::optional<api::Group>& group() const { return group_; }
  /// The player's own entry. There must be a group.
  const api::Member& self() const;
  const std::deque<api::ChatLine>& chat() const { return chat_; }
  /// How long ago a line of `chat` arrived.
  double seconds_since(const api::ChatLine& line) const;
  bool is_muted(const std::string& name) const { return muted_.contains(name); }
  /// The wait to expect, in seconds, while the group is in a queue.
  const std::optional<double>& queued() const { return queued_; }
  bool link_is_down() const { return link_is_down_; }
  bool is_joining_quick_race() const { return quick_region_.has_value(); }
  bool is_leaving() const { return leaving_ && requests_.busy(); }
  /// What is left by now of a wait that the group gives, such as its vote's. It is never negative.
  double seconds_left_of(double wait) const;
  /// Keeps a race's clock running for after the player has stepped out of it.
  void note_session_clock(const std::string& race_id, double seconds_left);
  /// Empty unless the noted race is of the present session. It is never negative.
  std::optional<double> session_seconds_left() const;
  /// The room as it was when the group's last results came, which says how to read them.
  const api::Room& room_of_last_results() const { return room_of_last_results_; }
  /// The requests that the calls below make. Its notice also has the server's news.
  RequestQueue& requests() { return requests_; }

  void create_party();
  void create_room(const std::string& track, const std::string& region);
  void join(const std::string& code, bool as_spectator = false);
  /// A party's host takes the party along. An empty region is the server's default.
  void join_quick_race(const std::string& region);
  /// If the server cannot be reached, the player is out at once, and it is told when it is back.
  void leave();
  /// For when the game is closing. It waits only a moment, since a server that has not heard drops
  /// the player in its own time.
  void leave_now() const;

  // Each of these two shows at once, and is taken back if the server refuses.
  void change_self(const api::Member& member);
  void change_room(const api::Room& room);

  void rename_room(const std::string& name);
  void make_host(const std::string& name);
  void remove(const std::string& name);
  void set_muted(const std::string& name, bool muted);
  void say(const std::string& text);

  void start_room(bool without_unready = false);
  /// Asks for a seat in the practice or qualifying that is running, or to watch the race.
  void enter_session();
  /// Ends the practice, qualifying or pause. With no host, that waits until all have asked.
  void skip();
  void restart_session();
  void call_off_weekend();
  /// `choice` counts from 1.
  void vote(int choice);

  void find_race(const api::RaceWish& wish) { link_.send(api::join_message(wish)); }
  void leave_queue();

  std::string draft;  ///< The chat line that is being typed. It is kept here to outlast a race.

 private:
  void send(const std::string& method, const std::string& target, const Json& body);
  void load();
  void take_group(std::optional<api::Group> group);
  std::optional<api::Match> read(const JsonView& message);
  void take_chat_line(const api::ChatLine& line);
  std::optional<api::Match> take_match(api::Match match);

  api::Gateway server_;
  api::Credentials credentials_;
  api::LobbyLink link_;
  std::optional<api::Group> confirmed_;  ///< The group as the server last gave it.
  std::optional<api::Group> group_;      ///< The group with the changes that are on their way.
  std::deque<api::ChatLine> chat_;
  std::map<int, double> chat_heard_at_;  ///< By each line's number.
  double group_heard_at_ = 0;
  double group_entered_at_ = 0;
  std::string clocked_race_id_;
  double clocked_race_ends_at_ = 0;
  api::Room room_of_last_results_;
  /// The last race that the player was called to, and whether that was to watch it.
  std::pair<std::string, bool> last_call_;
  std::optional<std::string> quick_region_;  ///< Set until the server has answered the request.
  std::set<std::string> muted_;
  std::optional<double> queued_;
  int group_messages_ = 0;  ///< How many copies of the group the socket has brought.
  bool link_is_down_ = false;
  bool leaving_ = false;
  bool owes_leaving_ = false;  ///< The player has left, and the server has yet to hear of it.
  RequestQueue requests_;
};

}  // namespace hairpin::shell
