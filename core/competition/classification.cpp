#include "core/competition/classification.hpp"

namespace hairpin::competition {
namespace {

/// Empty unless the player forfeits the drive.
std::optional<race::Status> forfeit_of(const Drive& drive) {
  const Tally& tally = drive.tally;
  if (drive.banned) {
    return race::Status::dsq;
  }
  if (tally.ticks_by_player == 0) {
    return race::Status::dns;
  }
  if (drive.left || std::int64_t{3} * tally.ticks_by_ai > tally.ticks_by_player) {
    return race::Status::dnf;
  }
  return std::nullopt;
}

float ai_share_of(const Tally& tally) {
  const double ticks = static_cast<double>(tally.ticks_by_ai) + tally.ticks_by_player;
  return ticks == 0 ? 0 : static_cast<float>(tally.ticks_by_ai / ticks);
}

ClassifiedResult credited(const race::Result& simulated, const Drive& drive) {
  ClassifiedResult row{race::as_simulated(simulated), {}};
  race::Result& result = row.result;
  if (result.ai) {
    std::ranges::transform(drive.tally.laps, std::back_inserter(row.lap_ms), &TalliedLap::time_ms);
    return row;
  }
  const std::optional<race::Status> forfeit = forfeit_of(drive);
  result.ai_share = ai_share_of(drive.tally);
  result.best_lap_ms = 0;
  for (const TalliedLap& lap : drive.tally.laps) {
    const bool is_own = !lap.by_ai && !drive.banned;
    if (is_own && (result.best_lap_ms == 0 || lap.time_ms < result.best_lap_ms)) {
      result.best_lap_ms = lap.time_ms;
    }
    row.lap_ms.push_back(is_own || !forfeit ? lap.time_ms : 0);
  }
  while (!row.lap_ms.empty() && row.lap_ms.back() == 0) {
    row.lap_ms.pop_back();
  }
  if (forfeit) {
    result.status = *forfeit;
    result.finished = false;
    result.total_ms = 0;
    result.penalty_ms = 0;
    result.score = 0;
    result.coins = 0;
  }
  return row;
}

ClassifiedResult credited_against_the_clock(const race::Result& simulated, const Drive& drive) {
  ClassifiedResult row{race::as_simulated(simulated), {}};
  race::Result& result = row.result;
  if (drive.banned || (!result.ai && drive.tally.ticks_by_player == 0)) {
    result.status = drive.banned ? race::Status::dsq : race::Status::dns;
    result.finished = false;
    result.best_lap_ms = result.total_ms = 0;
  } else {
    std::ranges::transform(drive.tally.laps, std::back_inserter(row.lap_ms), &TalliedLap::time_ms);
  }
  return row;
}

}  // namespace

std::vector<ClassifiedResult> classify(const std::vector<race::Result>& simulated,
                                       const std::vector<Drive>& drives, bool against_the_clock) {
  std::vector<ClassifiedResult> rows;
  rows.reserve(simulated.size());
  for (const race::Result& result : simulated) {
    const Drive& drive = drives.at(result.racer);
    ClassifiedResult& row = rows.emplace_back(
        against_the_clock ? credited_against_the_clock(result, drive) : credited(result, drive));
    row.result.laps = static_cast<int>(row.lap_ms.size());
  }
  // Where the AI brought a car says nothing of its player, so forfeits go by who drove longest.
  std::ranges::stable_sort(rows, {}, [&](const ClassifiedResult& row) {
    const race::Result& result = row.result;
    const Drive& drive = drives[result.racer];
    const bool forfeited = !against_the_clock && !result.ai && forfeit_of(drive).has_value();
    return std::tuple(result.status, forfeited, forfeited ? -drive.tally.ticks_by_player : 0,
                      result.position);
  });
  for (std::size_t i = 0; i < rows.size(); ++i) {
    rows[i].result.position = static_cast<int>(i) + 1;
  }
  return rows;
}

}  // namespace hairpin::competition
