#include "services/lobby/lineups.hpp"

#include <map>
#include <set>

#include "core/base/digest.hpp"
#include "core/competition/safety.hpp"
#include "core/race/mode.hpp"
#include "services/common/race_options.hpp"
#include "services/lobby/group_rules.hpp"

namespace hairpin::lobby {
namespace {

using Drivers = std::vector<const v1::Member*>;

/// The AI leaves at least this many seats of a practice or qualifying for those who come later.
constexpr int spare_seats = 4;
/// Players have the track already, or can enter late, so there is less need to wait for them.
constexpr int short_wait_seconds = 6;
/// A quick round has 90 s from one race to the next, even if a player never connects.
constexpr int quick_qualifying_wait_seconds = 2;
constexpr int quick_race_wait_seconds = 5;

/// How long a session waits for players who have yet to connect. 0 is the usual time.
int wait_seconds_of(const v1::Group& group, bool is_open) {
  if (group.quick()) {
    return is_open ? quick_qualifying_wait_seconds : quick_race_wait_seconds;
  }
  return is_open ? short_wait_seconds : 0;
}

Drivers drivers_of(const v1::Group& group) {
  Drivers drivers;
  for (const v1::Member& member : group.members()) {
    if (takes_part(group, member)) {
      drivers.push_back(&member);
    }
  }
  return drivers;
}

/// Those who came in one party have the same key.
const std::string& party_key(const v1::Member& member) {
  return member.party_code().empty() ? member.player().id() : member.party_code();
}

std::vector<Drivers> split_by_rating(const Drivers& drivers, int slots, const std::string& mode,
                                     Backend& backend) {
  struct Party {
    Drivers members;
    double total_rating = 0;
    competition::SafetyClass safety = competition::SafetyClass::clean;  ///< Its roughest member's.
  };
  std::vector<std::string> ids(drivers.size());
  std::ranges::transform(drivers, ids.begin(),
                         [](const auto* each) { return each->player().id(); });
  const std::vector<PlayerRatings> ratings = backend.get_ratings(mode, ids);
  std::map<std::string, Party> by_key;
  for (std::size_t i = 0; i < drivers.size(); ++i) {
    Party& party = by_key[party_key(*drivers[i])];
    party.members.push_back(drivers[i]);
    party.total_rating += ratings.at(i).skill;
    party.safety = std::min(party.safety, competition::safety_class(ratings.at(i).safety));
  }
  std::multimap<std::pair<competition::SafetyClass, double>, const Drivers*, std::greater<>>
      best_first;
  for (const auto& [key, party] : by_key) {
    const double skill = party.total_rating / static_cast<double>(party.members.size());
    best_first.emplace(std::pair(party.safety, skill), &party.members);
  }
  const auto count = std::ssize(drivers);
  const auto fewest_heats = (count + slots - 1) / slots;
  const auto even_size = (count + fewest_heats - 1) / fewest_heats;
  std::vector<Drivers> heats(1);
  for (const auto& [rating, party] : best_first) {
    const auto size = std::ssize(heats.back());
    if (size >= even_size || (size > 0 && size + std::ssize(*party) > slots)) {
      heats.emplace_back();
    }
    for (const v1::Member* member : *party) {
      (std::ssize(heats.back()) < slots ? heats.back() : heats.emplace_back()).push_back(member);
    }
  }
  return heats;
}

v1::RaceFormat format_of_heat(const v1::Group& group) {
  v1::RaceFormat format = session_format(group.room(), group.weekend().done_size());
  format.set_is_private(!group.quick() && !group.room().listed());
  // The weekend's own id changes at a restart. The hash keeps the room's code a secret.
  format.set_weekend_id(
      to_hex(digest(fmt::format("{} {}", group.code(), group.weekend().seed())).substr(0, 8)));
  format.set_host_id(group.host_id());
  format.set_league(group.room().league());
  format.set_league_round(group.room().league_round());
  // The AI drives the host's car.
  const auto host = std::ranges::find(group.members(), group.host_id(),
                                      [](const v1::Member& each) { return each.player().id(); });
  format.set_car((host == group.members().end() ? group.members(0) : *host).car().name());
  return format;
}

/// The players and `rivals` of the AI's drivers, in the order of the session's grid.
race::Grid grid_of(const v1::Group& group, const competition::SessionPlan& plan,
                   const v1::Field& field, int rivals) {
  const v1::Weekend& weekend = group.weekend();
  race::Grid entrants(field.player_entrants().begin(), field.player_entrants().end());
  std::ranges::stable_sort(entrants, {}, [&](race::EntrantId id) {
    const auto& order = group.room().order();
    return std::ranges::find(order, weekend.player_ids(static_cast<int>(id) - 1)) - order.begin();
  });
  for (int rival = 0; rival < rivals; ++rival) {
    entrants.push_back(competition::first_rival_id + rival);
  }
  return competition::grid_for(
      plan.kind == race::SessionKind::race ? plan.grid : competition::GridRule::manual,
      std::move(entrants), results_so_far(weekend), weekend.seed() + weekend.done_size());
}

v1::Heat& add_heat(v1::Group& group, const competition::SessionPlan& plan, const Drivers& drivers,
                   bool with_ai, std::int64_t now_ms) {
  v1::Weekend& weekend = *group.mutable_weekend();
  v1::Heat& heat = *weekend.add_heats();
  heat.set_ordered_at_ms(now_ms);
  v1::CreateRaceRequest& order = *heat.mutable_order();
  v1::RaceFormat& format = *order.mutable_format() = format_of_heat(group);
  v1::Field& field = *order.mutable_field();
  for (const v1::Member* member : drivers) {
    *order.add_players() = member->player();
    *order.add_cars() = member->car();
    order.add_parties(
        static_cast<int>(std::ranges::find(drivers, party_key(*member),
                                           [](const auto* each) { return party_key(*each); }) -
                         drivers.begin()));
    field.add_player_entrants(enrol(weekend, member->player().id()));
  }
  if (!weekend.address().empty()) {
    order.add_addresses(weekend.address());
  }

  const int players = order.players_size();
  const bool is_open = plan.kind != race::SessionKind::race;
  const int seats =
      is_open ? std::min(format.grid(), race::max_racers - spare_seats) : format.grid();
  const int rivals = with_ai && !race::mode_named(format.mode()).against_the_clock
                         ? std::max(seats - players, 0)
                         : 0;
  const race::Grid grid = grid_of(group, plan, field, rivals);
  field.mutable_grid()->Assign(grid.begin(), grid.end());
  field.set_seed(weekend.seed());
  field.set_vacant_seats(is_open ? std::clamp(seats_of(group) + spare_seats - players, 0,
                                              race::max_racers - players - rivals)
                                 : 0);
  field.set_wait_seconds(wait_seconds_of(group, is_open));
  format.set_grid(players + rivals);
  return heat;
}

/// Puts the grids in the order of the league's standings. Those who are not in them start behind.
void order_by_league(v1::Group& group, Backend& backend) {
  const std::vector<std::string> leaders = backend.get_league_order(group.room().league());
  race::Grid order(leaders.size());
  std::ranges::transform(leaders, order.begin(),
                         [&](const std::string& id) { return entrant_of(group.weekend(), id); });
  for (v1::Heat& heat : *group.mutable_weekend()->mutable_heats()) {
    auto& grid = *heat.mutable_order()->mutable_field()->mutable_grid();
    std::stable_sort(grid.begin(), grid.end(), [&](race::EntrantId a, race::EntrantId b) {
      return std::ranges::find(order, a) < std::ranges::find(order, b);
    });
  }
}

/// Whether the session's only heat has given the AI seats that would be enough for all its players.
bool ai_crowds_out(const v1::Weekend& weekend, const Drivers& drivers) {
  const v1::Field& field = weekend.heats(0).order().field();
  return weekend.heats_size() == 1 && std::ssize(drivers) <= race::max_racers &&
         std::ranges::any_of(field.grid(),
                             [](race::EntrantId id) { return id >= competition::first_rival_id; });
}

/// Sorts by best lap. Of an entrant who drove in two heats, only the better result is kept.
void rank_by_lap(std::vector<race::Result>& results) {
  std::ranges::stable_sort(results, {}, [](const race::Result& result) {
    return std::pair(result.best_lap_ms == 0, result.best_lap_ms);
  });
  std::set<race::EntrantId> seen;
  std::erase_if(results,
                [&](const race::Result& result) { return !seen.insert(result.entrant).second; });
}

}  // namespace

race::EntrantId entrant_of(const v1::Weekend& weekend, const std::string& player_id) {
  const auto found = std::ranges::find(weekend.player_ids(), player_id);
  return found == weekend.player_ids().end()
             ? 0
             : static_cast<race::EntrantId>(found - weekend.player_ids().begin()) + 1;
}

race::EntrantId enrol(v1::Weekend& weekend, const std::string& player_id) {
  if (entrant_of(weekend, player_id) == 0) {
    weekend.add_player_ids(player_id);
  }
  return entrant_of(weekend, player_id);
}

competition::SessionPlan present_plan(const v1::Group& group) {
  return sessions_of(group.room()).at(group.weekend().done_size());
}

std::vector<competition::SessionResult> results_so_far(const v1::Weekend& weekend) {
  std::vector<competition::SessionResult> sessions;
  for (const v1::SessionRecord& record : weekend.done()) {
    competition::SessionResult& session = sessions.emplace_back();
    session.kind =
        static_cast<race::SessionKind>(std::ranges::find(race::session_kind_names, record.kind()) -
                                       race::session_kind_names.begin());
    for (const v1::SessionRecord::HeatRecord& heat : record.heats()) {
      int position = 0;
      for (const v1::Placing& placing : heat.outcome().placings()) {
        race::Result& result = session.results.emplace_back();
        result.entrant = placing.entrant();
        result.position = ++position;
        result.status = race::status_named(placing.status());
        result.best_lap_ms = placing.best_lap_ms();
      }
    }
    if (session.kind != race::SessionKind::race) {
      rank_by_lap(session.results);
    }
  }
  return sessions;
}

void order_heats(v1::Group& group, const competition::SessionPlan& plan, Backend& backend,
                 std::int64_t now_ms) {
  for (v1::Member& member : *group.mutable_members()) {
    member.set_entering(member.spectator());
  }
  const Drivers drivers = drivers_of(group);
  const bool is_race = plan.kind == race::SessionKind::race;
  const int slots = is_race && group.quick() ? group.round().slots() : race::max_racers;
  if (std::ssize(drivers) > slots) {
    for (const Drivers& heat :
         split_by_rating(drivers, slots, group.room().format().mode(), backend)) {
      add_heat(group, plan, heat, group.room().ai(), now_ms);
    }
  } else if (!drivers.empty()) {
    add_heat(group, plan, drivers, group.room().ai(), now_ms);
  }
  if (is_race && plan.grid == competition::GridRule::standings && !group.room().league().empty()) {
    order_by_league(group, backend);
  }
}

void order_late_heat(v1::Group& group, const competition::SessionPlan& plan,
                     const v1::Member& member, int seconds, std::int64_t now_ms) {
  Drivers drivers = drivers_of(group);
  if (group.quick() && ai_crowds_out(group.weekend(), drivers)) {
    // A session's racers are fixed, so the AI can give up its seats only in a new one.
    group.mutable_weekend()->add_to_end(group.weekend().heats(0).race_id());
  } else {
    drivers = {&member};
  }
  v1::RaceFormat& format =
      *add_heat(group, plan, drivers, false, now_ms).mutable_order()->mutable_format();
  race::Session session = services::session_from_text(format.session_json());
  session.seconds = seconds;
  format.set_session_json(services::session_to_text(session));
}

}  // namespace hairpin::lobby
