#include "services/leaderboard/leaderboard_choice.hpp"

#include <set>

#include "core/base/text.hpp"
#include "core/catalogue/catalogue.hpp"
#include "core/physics/time_step.hpp"
#include "core/race/mode.hpp"
#include "core/race/ranked_lap.hpp"
#include "services/common/clock.hpp"
#include "services/common/refusal.hpp"
#include "services/common/track_events.hpp"
#include "services/leaderboard/laps.hpp"

namespace hairpin::leaderboard {
namespace {

using services::Reason;
using services::Refusal;

constexpr int this_physics = physics::version;

struct Leaderboard {
  int id = 0;
  v1::LeaderboardKey key;
  std::string season;
  std::int64_t total = 0;  ///< Counted only for an all-time leaderboard.
};

std::string checked_season(const std::string& season) {
  const bool is_quarter = season.size() == 7 && parse_integer(season.substr(0, 4)) &&
                          season.substr(4, 2) == "-Q" && season[6] >= '1' && season[6] <= '4';
  if (!season.empty() && !is_quarter && season != "current") {
    throw Refusal(Reason::invalid,
                  R"("{}" is not a season. A season is a quarter, such as 2027-Q1, or "current".)",
                  excerpt(season));
  }
  return season == "current" ? season_at(services::unix_milliseconds()) : season;
}

std::string checked_conditions(const std::string& conditions) {
  if (!conditions.empty() && std::ranges::count(race::conditions_names, conditions) == 0) {
    throw Refusal(Reason::invalid, R"(The conditions must be "dry" or "wet", not "{}".)",
                  excerpt(conditions));
  }
  return conditions.empty() ? "dry" : conditions;
}

std::string checked_car_hash(const std::string& hash) {
  if (!hash.empty() &&
      (hash.size() != 64 || hash.find_first_not_of("0123456789abcdef") != std::string::npos)) {
    throw Refusal(Reason::invalid,
                  R"("{}" is not a car's hash. Give a "car_hash" from "leaderboards".)",
                  excerpt(hash));
  }
  return hash;
}

std::string shipped_hash(const std::string& car) {
  const catalogue::CarPointer shipped = catalogue::shipped_car(car);
  return shipped ? shipped->hash : "";
}

std::string default_car(const v1::TrackSummary& track, const std::string& event_name) {
  const v1::EventSummary* event = services::find_event(track, event_name);
  return services::from_caller([&] {
    return std::string(
        race::mode_named(event == nullptr ? track.mode() : event->mode()).default_car);
  });
}

/// The newest first.
std::vector<Leaderboard> leaderboards_of(services::Transaction& transaction,
                                         const std::string& track_hash, const std::string& event) {
  std::vector<Leaderboard> all;
  for (const services::Row& row : transaction.query(R"(
      SELECT id, physics_version, car, car_hash, conditions, season,
             (SELECT coalesce(sum(count), 0) FROM board_counts WHERE season = '' AND board_id = id AND shift = 18)
      FROM boards WHERE (track_hash, event) = ($1, $2) ORDER BY physics_version DESC, id DESC)",
                                                    track_hash, event)) {
    all.push_back({row.integer(0),
                   leaderboard_key(row.integer(1), row.text(2), row.text(3), row.text(4)),
                   row.text(5), row.big_integer(6)});
  }
  return all;
}

/// The car's content for a request that names none. It is the shipped one, unless that could never
/// get a time on this physics version and has none; then it is the newest that has.
std::string default_hash(const std::vector<Leaderboard>& all, int physics_version,
                         const std::string& car) {
  std::string shipped = shipped_hash(car);
  std::vector<std::string> raced;
  for (const Leaderboard& each : all) {
    if (each.key.physics_version() == physics_version && each.key.car() == car && each.total > 0) {
      raced.push_back(each.key.car_hash());
    }
  }
  const bool can_be_raced = physics_version == this_physics && !shipped.empty();
  return can_be_raced || raced.empty() || std::ranges::count(raced, shipped) > 0 ? shipped
                                                                                 : raced.front();
}

v1::LeaderboardKey requested_key(const v1::GetLeaderboardRequest& request,
                                 const std::vector<Leaderboard>& all,
                                 const std::string& usual_car) {
  const int version = request.physics_version() == 0 ? this_physics : request.physics_version();
  const std::string conditions = checked_conditions(request.conditions());
  const std::string& hash = checked_car_hash(request.car_hash());
  std::string car = request.car().empty() ? usual_car : request.car();
  bool is_mixed = false;
  for (const Leaderboard& each : all) {
    if (request.car().empty() && !hash.empty() && each.key.car_hash() == hash) {
      car = each.key.car();
    }
    is_mixed = is_mixed || (each.key.physics_version() == version && each.key.conditions().empty());
  }
  return leaderboard_key(version, car, hash.empty() ? default_hash(all, version, car) : hash,
                         is_mixed ? "" : conditions);
}

void list_others(const std::vector<Leaderboard>& all, v1::GetLeaderboardResponse& page) {
  std::set<std::string> cars;
  std::set<std::string, std::greater<>> seasons;
  for (const Leaderboard& each : all) {
    if (each.key.physics_version() == page.key().physics_version()) {
      cars.insert(each.key.car());
      seasons.insert(each.season);
    }
    if (each.total > 0) {
      v1::LeaderboardSummary& summary = *page.add_leaderboards();
      *summary.mutable_key() = each.key;
      summary.set_total(each.total);
    }
  }
  seasons.erase("");
  page.mutable_cars()->Assign(cars.begin(), cars.end());
  page.mutable_seasons()->Assign(seasons.begin(), seasons.end());
}

}  // namespace

v1::LeaderboardKey leaderboard_key(int physics_version, const std::string& car,
                                   const std::string& car_hash, const std::string& conditions) {
  v1::LeaderboardKey key;
  key.set_physics_version(physics_version);
  key.set_car(car);
  key.set_car_hash(car_hash);
  key.set_conditions(conditions);
  key.set_current(physics_version == this_physics && !car_hash.empty() &&
                  car_hash == shipped_hash(car));
  return key;
}

int choose_leaderboard(services::Transaction& transaction, const v1::TrackSummary& track,
                       const v1::GetLeaderboardRequest& request, v1::GetLeaderboardResponse& page) {
  const std::string season = checked_season(request.season());
  page.set_event(request.event().empty() ? track.event() : request.event());
  const std::vector<Leaderboard> all = leaderboards_of(transaction, track.hash(), page.event());
  const v1::LeaderboardKey& key = *page.mutable_key() =
      requested_key(request, all, default_car(track, page.event()));
  list_others(all, page);
  const auto found = std::ranges::find_if(all, [&](const Leaderboard& each) {
    return each.season == season && each.key.physics_version() == key.physics_version() &&
           each.key.car() == key.car() && each.key.car_hash() == key.car_hash() &&
           each.key.conditions() == key.conditions();
  });
  return found == all.end() ? 0 : found->id;
}

}  // namespace hairpin::leaderboard
