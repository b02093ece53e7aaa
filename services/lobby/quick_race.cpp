#include "services/lobby/quick_race.hpp"

#include <cmath>
#include <ranges>

#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "core/race/settings.hpp"
#include "services/common/race_options.hpp"
#include "services/common/refusal.hpp"
#include "services/lobby/group_rules.hpp"
#include "services/lobby/weekend_rules.hpp"

namespace hairpin::lobby {
namespace {

using services::Reason;
using services::Refusal;

constexpr double longest_usual_circuit = 7000;  // m
/// A longer lap would not fit into qualifying, which then times only a sprint.
constexpr double longest_qualifying_lap = 1000;  // m
constexpr int sprint_metres = 800;
constexpr int overtime_seconds = 8;
constexpr std::size_t choices_in_a_vote = 3;
constexpr int most_races_missed = 2;
/// The race's result is shown during the vote, so being ready cannot make the vote shorter than
/// this.
constexpr int shortest_vote_seconds = 5;

/// The operator's own choice in their order, or else their circuits, the shortest first.
std::vector<v1::TrackSummary> circuits_of(const v1::ListTracksResponse& listed,
                                          const std::string& rotation) {
  std::vector<v1::TrackSummary> tracks;
  for (const auto name : std::views::split(rotation, ',')) {
    std::ranges::copy_if(listed.tracks(), std::back_inserter(tracks), [&](const auto& track) {
      return track.name() == trimmed(std::string_view(name.begin(), name.end()));
    });
  }
  if (rotation.empty()) {
    std::ranges::copy_if(listed.tracks(), std::back_inserter(tracks), [](const auto& track) {
      return track.author().empty() && track.length_m() <= longest_usual_circuit;
    });
    std::ranges::stable_sort(tracks, {}, &v1::TrackSummary::length_m);
  }
  std::erase_if(tracks, [](const auto& track) { return !is_circuit(track); });
  return tracks;
}

void begin_round(v1::Group& group, const v1::Round& round, const std::string& region,
                 Backend& backend, const QuickSettings& settings, std::int64_t now_ms) {
  v1::RaceFormat asked;
  asked.set_track(round.track());
  asked.set_laps(round.laps());
  asked.set_region(region);
  asked.set_car(catalogue::shipped_ids_in_class(round.car_class()).at(0));
  const v1::RaceFormat format = backend.complete_format(asked);
  const std::array<competition::SessionPlan, 2> plans{
      {{.kind = race::SessionKind::qualifying, .seconds = settings.qualifying_seconds},
       {.laps = round.laps(), .grid = competition::GridRule::qualifying}}};

  v1::Room& room = *group.mutable_room() = v1::Room();
  room.set_name("Quick race");
  room.set_ai(true);
  room.set_car_class(round.car_class());
  room.set_sessions_json(dump_json(competition::sessions_to_json(plans)));
  *room.mutable_format() = format;
  v1::RaceFormat& qualifying = *room.add_session_formats() = format;
  qualifying.set_laps(1);
  qualifying.set_session_json(services::session_to_text(
      {race::SessionKind::qualifying, settings.qualifying_seconds, overtime_seconds,
       round.length_m() > longest_qualifying_lap ? sprint_metres : 0}));
  *room.add_session_formats() = format;
  *group.mutable_round() = round;
  hand_out_cars(group);
  begin_weekend(group, {}, now_ms);
}

/// The rounds that follow the group's last one in the rotation.
v1::Vote next_vote(const v1::Group& group, const std::vector<v1::Round>& rounds) {
  const auto last = static_cast<std::size_t>(
      std::ranges::find_if(rounds,
                           [&](const v1::Round& round) {
                             return round.track() == group.round().track() &&
                                    round.car_class() == group.round().car_class();
                           }) -
      rounds.begin());
  v1::Vote vote;
  for (std::size_t step = 1; step <= std::min(choices_in_a_vote, rounds.size()); ++step) {
    *vote.add_choices() = rounds[(last + step) % rounds.size()];
  }
  return vote;
}

/// Of choices with as many votes, the earlier wins.
v1::Round winner_of_vote(const v1::Group& group) {
  std::vector<int> votes(group.vote().choices_size() + 1);
  for (const v1::Member& member : group.members()) {
    ++votes.at(member.vote());
  }
  return group.vote().choices(
      static_cast<int>(std::max_element(votes.begin() + 1, votes.end()) - votes.begin()) - 1);
}

bool set_a_time(const v1::Weekend& weekend, const std::string& player_id) {
  for (const v1::SessionRecord& record : weekend.done()) {
    for (const v1::SessionRecord::HeatRecord& heat : record.heats()) {
      for (const v1::Placing& placing : heat.outcome().placings()) {
        if (placing.player_id() == player_id && placing.best_lap_ms() > 0) {
          return true;
        }
      }
    }
  }
  return false;
}

}  // namespace

bool is_circuit(const v1::TrackSummary& track) {
  const race::Mode* mode = race::find_mode(track.mode());
  return track.closed() && track.length_m() > 0 && mode != nullptr && mode->on_a_road;
}

std::vector<v1::TrackSummary> tracks_in_rotation(const v1::ListTracksResponse& listed,
                                                 const QuickSettings& settings) {
  if (const std::string stored = settings.stored_rotation ? settings.stored_rotation() : "";
      !stored.empty()) {
    if (std::vector<v1::TrackSummary> tracks = circuits_of(listed, stored); !tracks.empty()) {
      return tracks;
    }
  }
  return circuits_of(listed, settings.rotation);
}

std::vector<v1::Round> rotation_of(const v1::ListTracksResponse& listed,
                                   const QuickSettings& settings) {
  const std::vector<v1::TrackSummary> tracks = tracks_in_rotation(listed, settings);
  const std::vector<std::string> classes = catalogue::shipped_classes();
  std::vector<v1::Round> rounds;
  for (std::size_t turn = 0; turn < classes.size(); ++turn) {
    for (std::size_t i = 0; i < tracks.size(); ++i) {
      v1::Round& round = rounds.emplace_back();
      round.set_track(tracks[i].name());
      round.set_title(tracks[i].title());
      round.set_car_class(classes[(turn + i) % classes.size()]);
      round.set_laps(static_cast<int>(std::clamp<double>(
          std::round(settings.race_metres / tracks[i].length_m()), 1, race::max_laps)));
      round.set_slots(std::min(tracks[i].grid_slots(), race::max_racers));
      round.set_length_m(tracks[i].length_m());
    }
  }
  if (rounds.empty()) {
    throw Refusal(Reason::conflict,
                  "This server has no quick race, since its rotation has no circuit.");
  }
  return rounds;
}

void open_quick_group(v1::Group& group, const std::string& region, Backend& backend,
                      const QuickSettings& settings, std::int64_t now_ms) {
  group.set_quick(true);
  begin_round(group, rotation_of(backend.list_tracks(), settings).front(), region, backend,
              settings, now_ms);
}

void cast_vote(const v1::Group& group, v1::Member& member, int choice) {
  if (!group.has_vote()) {
    throw Refusal(Reason::conflict, "There is no vote just now.");
  }
  if (choice < 1 || choice > group.vote().choices_size()) {
    throw Refusal(Reason::invalid, "The vote has the choices 1 to {}.",
                  group.vote().choices_size());
  }
  member.set_vote(choice);
}

void heed_ready_members(v1::Group& group) {
  if (!group.quick()) {
    return;
  }
  const v1::Weekend& weekend = group.weekend();
  if (!weekend.done().empty() && !weekend.heats().empty()) {
    return unready_all(group);  // The race has been ordered, so there is nothing left to skip.
  }
  // The pause after qualifying stays if anybody has a time to read.
  const bool has_times = std::ranges::any_of(group.members(), [&](const v1::Member& member) {
    return set_a_time(weekend, member.player().id());
  });
  if (!has_times && std::ranges::all_of(group.members(), &v1::Member::ready) &&
      std::ranges::none_of(weekend.heats(), &v1::Heat::skipped)) {
    skip_session(group);
  }
}

void drop_idle_members(v1::Group& group) {
  if (!group.quick()) {
    return;
  }
  std::vector<std::string> idle;
  for (v1::Member& member : *group.mutable_members()) {
    const std::string& id = member.player().id();
    if (entrant_of(group.weekend(), id) != 0) {
      member.set_races_missed(set_a_time(group.weekend(), id) ? 0 : member.races_missed() + 1);
    }
    if (member.races_missed() >= most_races_missed) {
      idle.push_back(id);
    }
  }
  for (const std::string& id : idle) {
    remove_member(group, id);
  }
}

void hold_vote(v1::Group& group, Backend& backend, const QuickSettings& settings,
               std::int64_t now_ms) {
  if (!group.has_vote()) {
    *group.mutable_vote() = next_vote(group, rotation_of(backend.list_tracks(), settings));
    group.mutable_vote()->set_ends_at_ms(now_ms + std::int64_t{1000} * settings.vote_seconds);
    unready_all(group);
    return;
  }
  const int seconds_saved = std::ranges::all_of(group.members(), &v1::Member::ready)
                                ? std::max(settings.vote_seconds - shortest_vote_seconds, 0)
                                : 0;
  if (now_ms < group.vote().ends_at_ms() - std::int64_t{1000} * seconds_saved) {
    return;
  }
  const v1::Round round = winner_of_vote(group);
  group.clear_vote();
  for (v1::Member& member : *group.mutable_members()) {
    member.clear_vote();
  }
  try {
    begin_round(group, round, std::string(group.room().format().region()), backend, settings,
                now_ms);
  } catch (const Refusal& refusal) {
    if (refusal.reason() == Reason::unavailable) {
      throw;
    }
    // The track has been withdrawn, or the region is down. The group votes again.
    group.set_stopped_because(refusal.what());
  }
}

}  // namespace hairpin::lobby
