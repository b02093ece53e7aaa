#pragma once

// Parties and rooms, in Redis.

#include <chrono>
#include <map>
#include <optional>
#include <set>

#include <hairpin/v1/groups.pb.h>

#include "services/common/redis_change.hpp"

namespace hairpin::lobby {

/// The groups that one change has opened. They are edited in place, and saved together or not at
/// all.
class GroupEdit {
 public:
  /// Runs `body`, and repeats it if another change commits first. A group that is left with no
  /// members is deleted.
  static void make(services::Redis& redis, const std::function<void(GroupEdit&)>& body);

  // Both return null if there is no such group.
  v1::Group* with_code(const std::string& code);
  v1::Group* of_player(const std::string& player_id);

  std::vector<v1::Group*> quick_groups();
  /// The room that is open for a scheduled race, or null.
  v1::Group* of_schedule(const std::string& id);

  /// Opens the group with this code, which has no members if there is none.
  v1::Group& open(const std::string& code);

  /// Creates a group with a new code and no members.
  v1::Group& create();

  /// The code of the party that the player was host of when it went to a quick race, or empty. It
  /// is forgotten once the player is in no group.
  const std::string& hosted_party(const std::string& player_id);
  void set_hosted_party(const std::string& player_id, const std::string& code);

 private:
  explicit GroupEdit(services::RedisChange& change) : change_(change) {}
  void save();
  void save_group(const std::string& code, const v1::Group& group, const v1::Group& before);
  void save_quick_codes();

  services::RedisChange& change_;
  std::map<std::string, v1::Group> groups_;  ///< By code.
};

/// Returns each player's group, in the same order. The group has no code if the player is in none.
std::vector<v1::Group> groups_of(services::Redis& redis,
                                 const std::vector<std::string>& player_ids);

/// Whether a room is open for the scheduled race, or the round, with this id.
bool has_scheduled_room(services::Redis& redis, const std::string& id);

std::vector<v1::Group> listed_rooms(services::Redis& redis, int most);
std::vector<v1::Group> quick_groups(services::Redis& redis);

/// The codes of the groups that are due for a step of their weekend. A group is due as soon as it
/// changes, and otherwise `interval` after it was last returned to any lobby.
std::vector<std::string> take_due_weekends(services::Redis& redis,
                                           std::chrono::milliseconds interval);

/// Records that these players were heard from just now. Players who are in no group are ignored.
void note_presence(services::Redis& redis, const std::vector<std::string>& player_ids);
std::vector<std::string> absent_for(services::Redis& redis, std::chrono::milliseconds time);

/// Tells the gateways to refresh a player whose account has changed.
void note_change(services::Redis& redis, const std::string& player_id);
v1::ListChangesResponse changes_since(services::Redis& redis, const std::string& cursor);

}  // namespace hairpin::lobby
