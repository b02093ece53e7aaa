#include "client/api/medals.hpp"

#include <climits>
#include <cmath>

#include <nlohmann/json.hpp>

#include "transport/cancellation.hpp"

namespace hairpin::api {
namespace {

constexpr const char* medals_answer = "The server's answer";
constexpr int daily_rows = 100;

int milliseconds_in(const JsonView& seconds) {
  return static_cast<int>(std::lround(seconds.number(0, 1e6) * 1000));
}

std::string timed_event_title(const JsonView& json) {
  const std::string event = json["event_title"].text();
  return json["track_title"].text() + (event.empty() ? "" : ": " + event);
}

bool has_value(const JsonView& json, const char* key) {
  return json.has(key) && !json[key].raw().is_null();
}

Medals medals_in(const JsonView& json) {
  Medals medals{{json["track"].text(), json["event"].text(), json["car"].text(),
                 json["mode"].text(), timed_event_title(json)},
                {}};
  if (has_value(json, "medals_s")) {
    competition::MedalTimes& times = medals.times.emplace();
    for (const competition::Medal medal : competition::all_medals) {
      times[medal] = milliseconds_in(json["medals_s"][competition::medal_names[medal]]);
    }
  }
  return medals;
}

/// A slow server answers 503 until its AI has driven the day's medals.
Json ask_for_daily(const Gateway& server, const std::string& target, const std::string& token) {
  for (int tries_left = 4;; --tries_left) {
    try {
      return server.call("GET", target, token, {});
    } catch (const Refused& refused) {
      if (refused.status() != 503 || tries_left == 0) {
        throw;
      }
    }
    transport::cancellable_sleep(std::chrono::seconds(2));
  }
}

}  // namespace

Medals await_medals(const Gateway& server, const std::string& track, const std::string& event,
                    const std::string& car) {
  const std::string target = fmt::format("/api/v1/medals/{}?event={}&car={}", percent_encode(track),
                                         percent_encode(event), percent_encode(car));
  for (;;) {
    const Json json = server.call("GET", target, {}, {});
    if (const JsonView answer(json, medals_answer); answer["state"].text() != "pending") {
      return medals_in(answer);
    }
    transport::cancellable_sleep(std::chrono::seconds(1));
  }
}

std::string medal_ghost_file(const Gateway& server, const TimedEvent& event,
                             competition::Medal medal) {
  return server.download(fmt::format("/api/v1/medals/{}/{}/ghost?event={}&car={}",
                                     percent_encode(event.track), competition::medal_names[medal],
                                     percent_encode(event.event), percent_encode(event.car)));
}

Daily read_daily(const Gateway& server, const std::string& date, const std::string& token) {
  const Json json = ask_for_daily(
      server, fmt::format("/api/v1/daily?limit={}&date={}", daily_rows, percent_encode(date)),
      token);
  const JsonView answer(json, medals_answer);
  Daily daily{answer["date"].text(), medals_in(answer), {}, answer["total"].integer(0, INT_MAX)};
  for (const JsonView& entry : answer["entries"].items(0, daily_rows)) {
    daily.rows.push_back(read_leaderboard_row(entry));
  }
  if (has_value(answer, "own")) {
    daily.own_ms = milliseconds_in(answer["own"]["time_s"]);
    if (LeaderboardRow own = read_leaderboard_row(answer["own"]); own.rank > daily_rows) {
      daily.rows.push_back(std::move(own));
    }
  }
  return daily;
}

DailyArchive read_daily_archive(const Gateway& server, const std::string& cursor) {
  constexpr int days = 31;
  const Json json = server.call(
      "GET", fmt::format("/api/v1/daily/archive?limit={}&cursor={}", days, percent_encode(cursor)),
      {}, {});
  const JsonView answer(json, medals_answer);
  DailyArchive archive{{}, answer["next"].text()};
  for (const JsonView& day : answer["days"].items(0, days)) {
    archive.days.push_back({day["date"].text(), timed_event_title(day), day["winner"].text(),
                            day["best_s"].number(0, 1e6)});
  }
  return archive;
}

MedalProgress read_medal_progress(const Gateway& server, const std::string& name) {
  const Json json =
      server.call("GET", fmt::format("/api/v1/players/{}/medals", percent_encode(name)), {}, {});
  const JsonView answer(json, medals_answer);
  MedalProgress progress;
  for (const competition::Medal medal : competition::all_medals) {
    progress.counts[medal] = answer["medals"][competition::medal_names[medal]].integer(0, 100'000);
  }
  for (const JsonView& event : answer["events"].items(0, SIZE_MAX)) {
    progress.events.push_back({medals_in(event), milliseconds_in(event["best_s"])});
  }
  progress.streak = answer["streak"]["current"].integer(0, INT_MAX);
  progress.longest_streak = answer["streak"]["longest"].integer(0, INT_MAX);
  progress.pending = answer["pending"].boolean();
  return progress;
}

}  // namespace hairpin::api
