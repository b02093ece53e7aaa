#include "services/leaderboard/league_members.hpp"

namespace hairpin::leaderboard {

bool is_league_steward(services::Transaction& transaction, const std::string& league,
                       const std::string& player_id) {
  return !transaction
              .query(R"(
      SELECT FROM league_members WHERE (league_id, player_id) = ($1, $2) AND role <> 'driver')",
                     league, player_id)
              .empty();
}

}  // namespace hairpin::leaderboard
