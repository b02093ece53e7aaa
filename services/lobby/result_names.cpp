#include "services/lobby/result_names.hpp"

#include <map>

#include "core/competition/player_name.hpp"

namespace hairpin::lobby {

void refresh_result_names(services::Database& database, const std::vector<v1::Group*>& groups) {
  std::map<std::string, std::vector<std::string*>> names;  // By player id.
  const auto note = [&](auto& row) {
    if (!row.player_id().empty()) {
      row.set_name(competition::deleted_player_name);
      names[row.player_id()].push_back(row.mutable_name());
    }
  };
  for (v1::Group* group : groups) {
    std::ranges::for_each(*group->mutable_standings(), note);
    for (int heat = 0; heat < group->last_session().heats_size(); ++heat) {
      std::ranges::for_each(*group->mutable_last_session()
                                 ->mutable_heats(heat)
                                 ->mutable_outcome()
                                 ->mutable_placings(),
                            note);
    }
  }
  if (names.empty()) {
    return;
  }
  std::vector<std::string> ids(names.size());
  std::ranges::transform(names, ids.begin(), [](const auto& each) { return each.first; });
  for (const services::Row& row :
       database.query("SELECT id, name FROM players WHERE id = ANY ($1) AND NOT deleted", ids)) {
    for (std::string* name : names.at(row.text(0))) {
      *name = row.text(1);
    }
  }
}

}  // namespace hairpin::lobby
