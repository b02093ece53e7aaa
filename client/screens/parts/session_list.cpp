#include "client/screens/parts/session_list.hpp"

#include <algorithm>

namespace hairpin::screens {

using competition::GridRule;
using competition::SessionPlan;
using race::SessionKind;

std::vector<GridRule> grid_rules_at(const Sessions& sessions, int index) {
  const auto follows = [&](SessionKind kind) {
    return std::ranges::count(sessions.begin(), sessions.begin() + index, kind,
                              &SessionPlan::kind) > 0;
  };
  std::vector<GridRule> rules;
  if (follows(SessionKind::qualifying)) {
    rules.push_back(GridRule::qualifying);
  }
  if (index > 0) {
    rules.push_back(GridRule::previous);
    rules.push_back(GridRule::reverse);
  }
  if (follows(SessionKind::race)) {
    rules.push_back(GridRule::standings);
  }
  rules.push_back(GridRule::random);
  rules.push_back(GridRule::manual);
  return rules;
}

Sessions with_session(Sessions sessions, SessionKind kind) {
  if (kind == SessionKind::race) {
    const bool is_after_qualifying = sessions.back().kind == SessionKind::qualifying;
    sessions.push_back({.grid = is_after_qualifying ? GridRule::qualifying : GridRule::previous});
    return sessions;
  }
  const bool qualifies = kind == SessionKind::qualifying;
  const auto next = std::ranges::find_if(sessions, [&](const SessionPlan& plan) {
    return qualifies ? plan.kind == SessionKind::race : plan.kind != SessionKind::practice;
  });
  if (qualifies && next != sessions.end()) {
    next->grid = GridRule::qualifying;
  }
  sessions.insert(next, {.kind = kind, .seconds = qualifies ? 300 : 600});
  return sessions;
}

Sessions without_session(Sessions sessions, int index) {
  sessions.erase(sessions.begin() + index);
  for (int each = 0; each < std::ssize(sessions); ++each) {
    if (std::ranges::count(grid_rules_at(sessions, each), sessions[each].grid) == 0) {
      sessions[each].grid = GridRule::random;
    }
  }
  return sessions;
}

}  // namespace hairpin::screens
