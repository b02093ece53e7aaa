#include "services/leaderboard/league_views.hpp"

#include "services/leaderboard/league_members.hpp"
#include "services/leaderboard/league_rounds.hpp"
#include "services/leaderboard/league_settings.hpp"

namespace hairpin::leaderboard {
namespace {

/// $1 is the viewer. `ending` is a condition, and whatever follows it.
std::string leagues_query(std::string_view ending) {
  return fmt::format(R"(
      SELECT racers.name, own.state, own.role, own.team, own.class, id, settings,
             (SELECT name FROM league_members JOIN racers USING (player_id)
              WHERE league_id = id AND role = 'organiser'),
             (SELECT count(*) FROM league_members WHERE league_id = id AND state = 'member') AS members,
             (SELECT count(*) FROM league_rounds WHERE league_id = leagues.id)
      FROM leagues LEFT JOIN league_members AS own ON league_id = id AND player_id = $1
                   LEFT JOIN racers USING (player_id)
      WHERE {})",
                     ending);
}

v1::LeagueMember league_member_from(const services::Row& row) {
  v1::LeagueMember member;
  member.set_name(row.text(0));
  member.set_state(row.text(1));
  member.set_role(row.text(2));
  member.set_team(row.text(3));
  member.set_class_name(row.text(4));
  return member;
}

v1::League league_from(const services::Row& row) {
  v1::League league;
  if (!row.text(1).empty()) {
    *league.mutable_own() = league_member_from(row);
  }
  league.set_id(row.text(5));
  league.mutable_settings()->ParseFromString(row.blob(6));
  league.set_organiser(row.text(7));
  league.set_member_count(row.integer(8));
  league.set_round_count(row.integer(9));
  return league;
}

}  // namespace

v1::League show_league(services::Database& database, const std::string& id,
                       const std::string& viewer_id, std::int64_t now_ms) {
  v1::League league;
  database.transact([&](services::Transaction& transaction) {
    const auto found = transaction.query(leagues_query("id = $2"), viewer_id, id);
    if (found.empty()) {
      refuse_unknown_league(id);
    }
    league = league_from(found.front());
    for (const services::Row& row :
         transaction.query(R"(
        SELECT name, state, role, team, class FROM league_members JOIN racers USING (player_id)
        WHERE league_id = $1 AND name IS NOT NULL AND (state = 'member' OR $2) ORDER BY lower(name))",
                           id, is_league_steward(transaction, id, viewer_id))) {
      *league.add_members() = league_member_from(row);
    }
    add_calendar(transaction, league, viewer_id, now_ms);
  });
  return league;
}

v1::ListLeaguesResponse list_leagues(services::Database& database,
                                     const v1::ListLeaguesRequest& request, std::int64_t now_ms) {
  const std::string query =
      leagues_query(request.own() ? "own.player_id = $1 ORDER BY own.since, id"
                                  : "listed ORDER BY members DESC, created_at DESC LIMIT 200");
  v1::ListLeaguesResponse listed;
  database.transact([&](services::Transaction& transaction) {
    for (const services::Row& row : transaction.query(query, request.player_id())) {
      *listed.add_leagues() = league_from(row);
    }
    add_next_rounds(transaction, *listed.mutable_leagues(), now_ms);
  });
  return listed;
}

}  // namespace hairpin::leaderboard
