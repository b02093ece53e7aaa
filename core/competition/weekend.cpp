#include "core/competition/weekend.hpp"

#include <cmath>

#include "core/base/described.hpp"
#include "core/maths/random.hpp"
#include "core/race/settings.hpp"

namespace hairpin::competition {
namespace {

using race::SessionKind;

constexpr int usual_practice_seconds = 600;
constexpr int usual_qualifying_seconds = 300;

void read_length(const JsonView& json, SessionPlan& plan) {
  if (json.has("minutes")) {
    plan.seconds = read_minutes(json);
  } else if (json.has("laps")) {
    plan.laps = json["laps"].integer(1, race::max_laps);
  } else if (plan.kind != SessionKind::race) {
    plan.seconds =
        plan.kind == SessionKind::practice ? usual_practice_seconds : usual_qualifying_seconds;
  }
}

GridRule usual_grid_after(std::span<const SessionPlan> earlier) {
  if (earlier.empty() || earlier.back().kind == SessionKind::practice) {
    return GridRule::random;
  }
  return earlier.back().kind == SessionKind::race ? GridRule::previous : GridRule::qualifying;
}

SessionPlan read_session(const JsonView& json, std::span<const SessionPlan> earlier) {
  json["kind"];  // Throws if it is missing.
  for (const auto& [key, value] : json.raw().items()) {
    if (key != "kind" && key != "laps" && key != "minutes" && key != "grid") {
      json[key].fail("is not known. A session has: kind, laps, minutes, grid");
    }
  }
  SessionPlan plan{.grid = usual_grid_after(earlier)};
  DescribedReader read(json);
  read("kind", plan.kind, race::session_kind_names);
  read("grid", plan.grid, grid_rule_names);
  read_length(json, plan);
  if (plan.kind == SessionKind::race && plan.grid == GridRule::qualifying &&
      std::ranges::count(earlier, SessionKind::qualifying, &SessionPlan::kind) == 0) {
    json["grid"].fail("needs a qualifying session before it");
  }
  return plan;
}

/// Those who finished, in order; and after a race, then those who started it.
race::Grid order_of(const SessionResult& session, bool reversed) {
  race::Grid order;
  const auto add_those = [&](race::Status status) {
    for (const race::Result& result : session.results) {
      if (result.status == status) {
        order.push_back(result.entrant);
      }
    }
  };
  add_those(race::Status::finished);
  if (reversed) {
    std::ranges::reverse(order);
  }
  if (session.kind == SessionKind::race) {
    add_those(race::Status::dnf);
  }
  return order;
}

race::Grid order_by(GridRule rule, std::span<const SessionResult> earlier) {
  race::Grid order;
  if (rule == GridRule::standings) {
    std::ranges::transform(standings_after(earlier), std::back_inserter(order),
                           &EntrantPoints::entrant);
  } else if (rule != GridRule::random) {
    for (const SessionResult& session : earlier) {
      if (rule != GridRule::qualifying || session.kind == SessionKind::qualifying) {
        order = order_of(session, rule == GridRule::reverse);
      }
    }
  }
  return order;
}

}  // namespace

int read_minutes(const JsonView& json) {
  constexpr double fewest_minutes = 0.1;
  if (json.has("laps")) {
    json.fail(R"(must have "laps" or "minutes", but not both)");
  }
  return static_cast<int>(std::lround(
      60 * json["minutes"].number(fewest_minutes, race::longest_session_seconds / 60.0)));
}

std::vector<SessionPlan> read_sessions(const JsonView& json) {
  std::vector<SessionPlan> sessions;
  for (const JsonView& item : json.items(1, max_sessions)) {
    sessions.push_back(read_session(item, sessions));
  }
  return sessions;
}

Json sessions_to_json(std::span<const SessionPlan> sessions) {
  Json list = Json::array();
  for (const SessionPlan& plan : sessions) {
    Json& json = list.emplace_back(Json{{"kind", name_of(plan.kind)}});
    if (plan.laps > 0) {
      json["laps"] = plan.laps;
    } else if (plan.seconds > 0) {
      json["minutes"] = plan.seconds / 60.0;
    }
    if (plan.kind == SessionKind::race) {
      json["grid"] = grid_rule_names.at(static_cast<std::size_t>(plan.grid));
    }
  }
  return list;
}

int points_for(const race::Result& result) {
  constexpr std::array points{25, 18, 15, 12, 10, 8, 6, 4, 2, 1};
  const bool scores = result.status == race::Status::finished && result.position >= 1 &&
                      result.position <= std::ssize(points);
  return scores ? points.at(result.position - 1) : 0;
}

std::vector<EntrantPoints> standings_after(std::span<const SessionResult> sessions) {
  std::vector<EntrantPoints> standings;
  for (std::size_t left = sessions.size(); left > 0; --left) {
    const SessionResult& session = sessions[left - 1];
    if (session.kind != SessionKind::race) {
      continue;
    }
    for (const race::Result& result : session.results) {
      const auto known = std::ranges::find(standings, result.entrant, &EntrantPoints::entrant);
      (known == standings.end() ? standings.emplace_back(EntrantPoints{result.entrant}) : *known)
          .points += points_for(result);
    }
  }
  std::ranges::stable_sort(standings, std::greater(), &EntrantPoints::points);
  return standings;
}

race::Grid grid_for(GridRule rule, race::Grid entrants, std::span<const SessionResult> earlier,
                    std::uint32_t seed) {
  if (rule == GridRule::manual) {
    return entrants;
  }
  Random random(seed);
  for (auto last = static_cast<int>(entrants.size()); last > 1; --last) {
    std::swap(entrants[last - 1], entrants[random.below(last)]);
  }
  const race::Grid order = order_by(rule, earlier);
  std::ranges::stable_sort(entrants, {},
                           [&](race::EntrantId id) { return std::ranges::find(order, id); });
  return entrants;
}

}  // namespace hairpin::competition
