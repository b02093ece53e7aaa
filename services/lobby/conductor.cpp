#include "services/lobby/conductor.hpp"

#include <map>
#include <optional>

#include "services/common/refusal.hpp"
#include "services/lobby/weekend_rules.hpp"

namespace hairpin::lobby {
namespace {

using race::SessionKind;
using services::Reason;
using services::Refusal;

/// Time to read a session's result, before the next begins.
constexpr int pause_after_a_race_ms = 10'000;
constexpr int pause_after_laps_ms = 2000;
/// An instance tells Redis of its races again within this time, if Redis has lost them.
constexpr int longest_missing_ms = 5000;
/// Longer than an instance may take to load a track.
constexpr int longest_placing_ms = 6 * 60'000;
constexpr int shortest_late_heat_seconds = 20;

bool has_entrant(const v1::Heat& heat, race::EntrantId entrant) {
  return std::ranges::count(heat.order().field().player_entrants(), entrant) > 0;
}

class Conductor {
 public:
  Conductor(v1::Group& group, Backend& backend, std::int64_t now_ms)
      : group_(group),
        weekend_(*group.mutable_weekend()),
        plans_(sessions_of(group.room())),
        plan_(plans_.at(weekend_.done_size())),
        backend_(backend),
        now_ms_(now_ms) {}

  /// Returns a value if the weekend is at its end: why it stops early, or else an empty string.
  std::optional<std::string> step() {
    end_unwanted_races();
    if (weekend_.heats().empty()) {
      return now_ms_ >= weekend_.next_at_ms() ? order_session() : std::nullopt;
    }
    if (std::optional<std::string> failure = follow_heats()) {
      return failure;
    }
    if (std::ranges::all_of(weekend_.heats(), &v1::Heat::over)) {
      return close_session();
    }
    seat_latecomers();
    return std::nullopt;
  }

 private:
  void call_to(v1::Member& member, const std::string& race_id, bool to_watch) {
    group_.set_calls_made(group_.calls_made() + 1);
    v1::RaceCall& call = *member.mutable_call();
    call.set_race_id(race_id);
    call.set_to_watch(to_watch);
    call.set_number(group_.calls_made());
    member.set_entering(false);
  }

  void end_unwanted_races() {
    for (const std::string& id : weekend_.to_discard()) {
      end_if_running(backend_, id, true);
    }
    for (const std::string& id : weekend_.to_end()) {
      end_if_running(backend_, id, false);
    }
    weekend_.clear_to_discard();
    weekend_.clear_to_end();
  }

  std::optional<std::string> order_session() {
    order_heats(group_, plan_, backend_, now_ms_);
    if (weekend_.heats().empty()) {
      return "Nobody is left to drive.";
    }
    return std::nullopt;
  }

  /// Returns why the session cannot be run, if its first heat is refused. Any other goes without.
  std::optional<std::string> follow_heats() {
    for (int heat = 0; heat < weekend_.heats_size(); ++heat) {
      try {
        follow_heat(heat);
      } catch (const Refusal& refusal) {
        if (refusal.reason() != Reason::invalid && refusal.reason() != Reason::conflict) {
          throw;
        }
        if (heat == 0) {
          return refusal.what();
        }
        weekend_.mutable_heats(heat)->set_over(true);
      }
    }
    return std::nullopt;
  }

  void follow_heat(int index) {
    v1::Heat& heat = *weekend_.mutable_heats(index);
    if (heat.over()) {
      return;
    }
    if (heat.race_id().empty()) {
      return place(heat, fmt::format("{}:{}:{}", weekend_.id(), weekend_.done_size(), index));
    }
    const v1::SessionStatus status = backend_.find_session(heat.race_id());
    if (status.has_outcome()) {
      *heat.mutable_outcome() = status.outcome();
      heat.set_over(true);
    } else if (status.running()) {
      heat.clear_missing_since_ms();
    } else if (heat.missing_since_ms() == 0) {
      heat.set_missing_since_ms(now_ms_);
    } else {
      heat.set_over(now_ms_ - heat.missing_since_ms() > longest_missing_ms);
    }
  }

  void place(v1::Heat& heat, const std::string& key) {
    heat.set_race_id(backend_.start_session(key, heat.order()));
    if (heat.race_id().empty()) {
      if (now_ms_ - heat.ordered_at_ms() > longest_placing_ms) {
        throw Refusal(Reason::conflict, "The server had no room for the {}.", name_of(plan_.kind));
      }
      return;
    }
    heat.set_placed_at_ms(now_ms_);
    for (v1::Member& member : *group_.mutable_members()) {
      if (has_entrant(heat, entrant_of(weekend_, member.player().id()))) {
        call_to(member, heat.race_id(), false);
      }
    }
  }

  void seat_latecomers() {
    for (v1::Member& member : *group_.mutable_members()) {
      if (!member.entering()) {
        continue;
      }
      if (plan_.kind == SessionKind::race || member.spectator()) {
        send_to_watch(member);
      } else if (entrant_of(weekend_, member.player().id()) == 0) {
        enrol(weekend_, member.player().id());  // The id must be saved before an instance has it.
      } else {
        seat(member);
      }
    }
  }

  /// A member who still has a car in a race is sent back to it.
  void send_to_watch(v1::Member& member) {
    const race::EntrantId entrant = entrant_of(weekend_, member.player().id());
    const v1::Heat& heat = *std::ranges::min_element(
        weekend_.heats(), {},
        [&](const v1::Heat& each) { return std::pair(each.over(), !has_entrant(each, entrant)); });
    if (!heat.race_id().empty()) {
      call_to(member, heat.race_id(), true);
    }
  }

  void seat(v1::Member& member) {
    const race::EntrantId entrant = entrant_of(weekend_, member.player().id());
    // The latest heat first, since the players may have moved to it from an earlier one.
    auto& heats = *weekend_.mutable_heats();
    auto heat = std::find_if(heats.rbegin(), heats.rend(),
                             [&](const v1::Heat& each) { return has_entrant(each, entrant); });
    if (heat == heats.rend()) {
      heat = std::find_if(heats.rbegin(), heats.rend(), [](const v1::Heat& each) {
        return !each.over() && each.order().field().vacant_seats() > 0;
      });
    }
    if (heat == heats.rend()) {
      return add_late_heat(member);
    }
    if (!heat->race_id().empty()) {
      enter(member, entrant, *heat);
    }
  }

  /// A member who is too late for a seat waits for the next session.
  void enter(v1::Member& member, race::EntrantId entrant, v1::Heat& heat) {
    v1::EnterSessionRequest ask;
    ask.set_race_id(heat.race_id());
    *ask.mutable_player() = member.player();
    ask.set_entrant(entrant);
    try {
      backend_.enter_session(ask);
    } catch (const Refusal& refusal) {
      if (refusal.reason() == Reason::unavailable) {
        throw;
      }
      return member.set_entering(false);
    }
    if (!has_entrant(heat, entrant)) {
      v1::Field& field = *heat.mutable_order()->mutable_field();
      field.add_player_entrants(entrant);
      field.set_vacant_seats(field.vacant_seats() - 1);
    }
    call_to(member, heat.race_id(), false);
  }

  void add_late_heat(v1::Member& member) {
    const v1::Heat& first = weekend_.heats(0);
    if (first.race_id().empty()) {
      return;
    }
    const auto seconds_left =
        plan_.seconds - static_cast<int>((now_ms_ - first.placed_at_ms()) / 1000);
    if (seconds_left >= shortest_late_heat_seconds && !first.skipped()) {
      order_late_heat(group_, plan_, member, seconds_left, now_ms_);
    }
    member.set_entering(false);
  }

  std::optional<std::string> close_session() {
    v1::SessionRecord record;
    record.set_kind(std::string(name_of(plan_.kind)));
    record.set_track(weekend_.heats(0).order().format().track());
    for (const v1::Heat& heat : weekend_.heats()) {
      if (heat.has_outcome()) {
        v1::SessionRecord::HeatRecord& kept = *record.add_heats();
        kept.set_race_id(heat.race_id());
        *kept.mutable_outcome() = heat.outcome();
      }
    }
    if (!record.heats().empty()) {
      *group_.mutable_last_session() = record;
    } else if (!weekend_.heats(0).skipped()) {
      return fmt::format("The {} ended with no result.", record.kind());
    }
    *weekend_.add_done() = std::move(record);
    weekend_.clear_heats();
    weekend_.set_next_at_ms(
        now_ms_ + (plan_.kind == SessionKind::race ? pause_after_a_race_ms : pause_after_laps_ms));
    if (std::ranges::count(plans_, SessionKind::race, &competition::SessionPlan::kind) > 1) {
      count_points();
    }
    return weekend_.done_size() == std::ssize(plans_) ? std::optional(std::string()) : std::nullopt;
  }

  void count_points() {
    std::map<race::EntrantId, const v1::Placing*> latest;
    for (const v1::SessionRecord& record : weekend_.done()) {
      for (const v1::SessionRecord::HeatRecord& heat : record.heats()) {
        for (const v1::Placing& placing : heat.outcome().placings()) {
          latest[placing.entrant()] = &placing;
        }
      }
    }
    group_.clear_standings();
    if (!group_.room().league().empty()) {
      return;  // A league has its own points, which its stewards can change.
    }
    for (const auto& [entrant, points] : competition::standings_after(results_so_far(weekend_))) {
      v1::Points& row = *group_.add_standings();
      row.set_player_id(latest.at(entrant)->player_id());
      row.set_name(latest.at(entrant)->name());
      row.set_points(points);
    }
  }

  v1::Group& group_;
  v1::Weekend& weekend_;
  std::vector<competition::SessionPlan> plans_;
  competition::SessionPlan plan_;
  Backend& backend_;
  std::int64_t now_ms_;
};

}  // namespace

void conduct(v1::Group& group, Backend& backend, const QuickSettings& quick, std::int64_t now_ms) {
  if (!group.has_weekend()) {
    if (group.quick()) {
      hold_vote(group, backend, quick, now_ms);
    }
    return;
  }
  heed_ready_members(group);
  if (const std::optional<std::string> reason = Conductor(group, backend, now_ms).step()) {
    drop_idle_members(group);
    for (const std::string& race_id : stop_weekend(group, *reason)) {
      end_if_running(backend, race_id, false);
    }
  }
}

void end_if_running(Backend& backend, const std::string& race_id, bool discard) {
  try {
    backend.end_race(race_id, discard);
  } catch (const Refusal& refusal) {
    if (refusal.reason() == Reason::unavailable) {
      throw;
    }
  }
}

}  // namespace hairpin::lobby
