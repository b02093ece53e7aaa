#include "services/lobby/views.hpp"

#include "services/common/clock.hpp"
#include "services/lobby/bans.hpp"
#include "services/lobby/group_rules.hpp"
#include "services/lobby/group_store.hpp"
#include "services/lobby/online.hpp"
#include "services/lobby/players.hpp"
#include "services/lobby/result_names.hpp"

namespace hairpin::lobby {
namespace {

using Mutes = std::set<std::pair<std::string, std::string>>;

Mutes mutes_of(services::Database& database, const std::vector<std::string>& player_ids) {
  Mutes mutes;
  for (const services::Row& row : database.query(
           "SELECT player_id, muted_id FROM mutes WHERE player_id = ANY ($1)", player_ids)) {
    mutes.emplace(row.text(0), row.text(1));
  }
  return mutes;
}

void leave_out_muted(const Mutes& mutes, const std::string& player_id, v1::Group& group) {
  erase_chat_lines(group, [&](const std::string& from) {
    return mutes.contains({player_id, from});
  });
}

}  // namespace

v1::GetViewsResponse views_of(services::Database& database, services::Redis& redis,
                              const v1::GetViewsRequest& request) {
  std::vector<std::string> sign_in_ids;
  std::vector<std::string> player_ids;
  for (const v1::Session& session : request.sessions()) {
    sign_in_ids.push_back(session.sign_in_id());
    player_ids.push_back(session.player().id());
  }
  const auto rows = database.query(R"(
      SELECT players.id, name, bot, ban.*
      FROM unnest($1::text[]) WITH ORDINALITY AS asked (id, place)
           LEFT JOIN sign_ins ON sign_ins.id = asked.id AND expires_at > now()
           LEFT JOIN players ON players.id = player_id
           LEFT JOIN ban_on(players, address) ban ON true ORDER BY place)",
                                   sign_in_ids);
  std::vector<v1::Group> groups = groups_of(redis, player_ids);
  const Mutes mutes = mutes_of(database, player_ids);
  std::vector<v1::Group*> shown(groups.size());
  std::ranges::transform(groups, shown.begin(), [](v1::Group& group) { return &group; });
  refresh_result_names(database, shown);
  note_presence(redis, player_ids);
  note_online(redis, player_ids, services::unix_milliseconds());

  v1::GetViewsResponse response;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    v1::View& view = *response.add_views();
    if (const std::string ban = ban_message(rows[i], 3); rows[i].text(0).empty() || !ban.empty()) {
      view.set_ended(ban.empty() ? "You have been signed out." : ban);
      continue;
    }
    *view.mutable_player() = player_from(rows[i]);
    if (!groups[i].code().empty()) {
      leave_out_muted(mutes, player_ids[i], groups[i]);
      *view.mutable_group() = std::move(groups[i]);
    }
  }
  return response;
}

void prepare_to_show(services::Database& database, const std::string& player_id, v1::Group& group) {
  refresh_result_names(database, {&group});
  if (!group.chat().empty()) {
    leave_out_muted(mutes_of(database, {player_id}), player_id, group);
  }
}

}  // namespace hairpin::lobby
