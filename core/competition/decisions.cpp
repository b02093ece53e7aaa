#include "core/competition/decisions.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace hairpin::competition {
namespace {

int ranked_time(const race::Result& result, Ranking ranking) {
  return ranking == Ranking::best_lap ? result.best_lap_ms : result.total_ms;
}

/// Whether only their times put `ahead` in front of `behind`. The earliest stored races have no
/// count of laps, so there a lapped car shows only by a time that is out of order.
bool are_on_one_lap(const race::Result& ahead, const race::Result& behind, Ranking ranking) {
  return has_time(ahead, ranking) && has_time(behind, ranking) &&
         (ranking == Ranking::best_lap || ahead.laps == behind.laps) &&
         ranked_time(ahead, ranking) <= ranked_time(behind, ranking);
}

DecidedResult after_decisions(const race::Result& original, std::span<const Decision> decisions,
                              Ranking ranking) {
  DecidedResult row{original};
  race::Result& result = row.result;
  for (const Decision& decision : decisions) {
    if (decision.slot == original.slot && decision.disqualify) {
      result.status = race::Status::dsq;
      result.finished = result.retired = false;
      result.best_lap_ms = result.total_ms = result.penalty_ms = result.score = row.added_ms = 0;
      return row;
    }
    if (decision.slot == original.slot && has_time(original, ranking)) {
      row.added_ms += decision.add_ms;
    }
  }
  (ranking == Ranking::best_lap ? result.best_lap_ms : result.total_ms) += row.added_ms;
  return row;
}

}  // namespace

bool has_time(const race::Result& result, Ranking ranking) {
  return ranking != Ranking::score && result.status == race::Status::finished;
}

std::vector<DecidedResult> apply_decisions(std::span<const race::Result> results,
                                           std::span<const Decision> decisions, Ranking ranking) {
  // Racers of one group can change places with each other. Equal keys stay in their order.
  std::multimap<std::tuple<bool, int, int>, DecidedResult> sorted;
  int group = 0;
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (i > 0 && !are_on_one_lap(results[i - 1], results[i], ranking)) {
      ++group;
    }
    const DecidedResult row = after_decisions(results[i], decisions, ranking);
    sorted.emplace(
        std::tuple(row.result.status == race::Status::dsq, group, ranked_time(row.result, ranking)),
        row);
  }
  std::vector<DecidedResult> rows;
  rows.reserve(sorted.size());
  for (auto& [key, row] : sorted) {
    row.result.position = static_cast<int>(rows.size()) + 1;
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace hairpin::competition
