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
  /// Runs `body`, and again if another change got in first. A group with no members left is gone.
  static void make(services::Redis& redis, const std::function<void(GroupEdit&)>& body);

  // Each is null if there is none.
  v1::Group* with_code(const std::string& code);
  v1::Group* of_player(const std::string& player_id);

  /// With a new code, and no members.
  v1::Group& create();

 private:
  explicit GroupEdit(services::RedisChange& change) : change_(change) {}
  v1::Group& open(const std::string& code);
  void save();

  services::RedisChange& change_;
  std::map<std::string, v1::Group> groups_;  ///< By code.
};

/// One for each player, in the same order; with no code for those who are in none.
std::vector<v1::Group> groups_of(services::Redis& redis,
                                 const std::vector<std::string>& player_ids);

std::vector<v1::Group> listed_rooms(services::Redis& redis, int most);

/// Of those who are in groups.
void note_presence(services::Redis& redis, const std::vector<std::string>& player_ids);
std::vector<std::string> absent_for(services::Redis& redis, std::chrono::milliseconds time);

/// Has the gateways look again at a player whose account has changed.
void note_change(services::Redis& redis, const std::string& player_id);
v1::ListChangesResponse changes_since(services::Redis& redis, const std::string& cursor);

}  // namespace hairpin::lobby
