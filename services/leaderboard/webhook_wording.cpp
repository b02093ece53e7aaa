#include "services/leaderboard/webhook_wording.hpp"

#include <hairpin/v1/leagues.pb.h>

#include "core/base/text.hpp"
#include "core/base/url.hpp"
#include "core/competition/player_name.hpp"
#include "services/leaderboard/races.hpp"

namespace hairpin::leaderboard {
namespace {

std::string link_in(const OutboxMessage& message, const std::string& path) {
  return message.site_url.empty() ? "" : message.site_url + path;
}

std::string link_to_race(const OutboxMessage& message) {
  return link_in(message, "/races/" + percent_encode(message.subject));
}

std::string worded_score(int score) {
  return fmt::format("{} point{}", score, score == 1 ? "" : "s");
}

std::string worded_outcome(const v1::RaceRecord& race, const v1::RacerResult& result) {
  if (result.status() == "dsq" || result.status() == "dns") {
    return result.status() == "dsq" ? " · disqualified" : " · did not start";
  }
  if (race.session() == "qualifying") {
    return " · " + (result.best_lap_ms() > 0 ? format_time(result.best_lap_ms() / 1000.0)
                                             : std::string("no time"));
  }
  if (race.goal() == "score") {
    return " · " + worded_score(result.score());
  }
  if (race.goal() != "time") {
    return "";
  }
  return " · " + (result.finished() ? format_time(result.total_ms() / 1000.0)
                                    : std::string("did not finish"));
}

std::optional<DiscordMessage> word_result(services::Database& database,
                                          const OutboxMessage& message) {
  const std::vector<v1::RaceRecord> races = load_races(database, {message.subject});
  if (races.empty()) {
    return std::nullopt;
  }
  const v1::RaceRecord& race = races.front();
  DiscordMessage worded{race.session() == "qualifying" ? "Qualifying result" : "Race result",
                        link_to_race(message),
                        {"Track: " + escape_markdown(race.track_title())}};
  for (const services::Row& row :
       database.query("SELECT settings FROM leagues WHERE id = $1 AND listed", race.league())) {
    if (v1::LeagueSettings league; league.ParseFromString(row.blob(0))) {
      worded.lines.push_back("League: " + escape_markdown(league.name()));
    }
  }
  worded.lines.emplace_back();
  for (const v1::RacerResult& result : race.results()) {
    const std::string name = result.deleted() ? competition::deleted_player_name : result.name();
    worded.lines.push_back(fmt::format("**P{}** {}{}{}", result.position(), escape_markdown(name),
                                       result.ai() ? " (AI)" : "", worded_outcome(race, result)));
  }
  return worded;
}

std::optional<DiscordMessage> word_record(services::Database& database,
                                          const OutboxMessage& message) {
  const auto rows = database.query(R"(
      SELECT struck OR withheld OR disqualified, name, time_ms, score, title, car, conditions,
             (SELECT listed ->> 'title' FROM json_array_elements(events::json) AS listed
              WHERE listed ->> 'name' = boards.event AND json_array_length(events::json) > 1)
      FROM laps JOIN racers USING (player_id) JOIN boards ON id = board_id JOIN tracks ON hash = track_hash
      WHERE (race_id, board_id, player_id) = ($1, $2, $3))",
                                   message.subject, message.board_id, message.player_id);
  if (rows.empty() || rows.front().boolean(0)) {
    return std::nullopt;
  }
  const services::Row& row = rows.front();
  const std::string best =
      row.integer(3) > 0 ? worded_score(row.integer(3)) : format_time(row.integer(2) / 1000.0);
  return DiscordMessage{"New record",
                        link_to_race(message),
                        {fmt::format("**{}** by {}", best, escape_markdown(row.text(1))),
                         fmt::format("Track: {}{}{}", escape_markdown(row.text(4)),
                                     row.text(7).empty() ? "" : ", ", escape_markdown(row.text(7))),
                         fmt::format("Car: {}{}", escape_markdown(row.text(5)),
                                     row.text(6) == "wet" ? ", in the wet" : "")}};
}

/// It leaves out the reason and the chat, which could give the reporter away, or be private.
std::optional<DiscordMessage> word_report(services::Database& database,
                                          const OutboxMessage& message) {
  const auto rows = database.query("SELECT kind, name_then, track_title FROM reports WHERE id = $1",
                                   message.subject);
  if (rows.empty()) {
    return std::nullopt;
  }
  const services::Row& row = rows.front();
  const std::string name = escape_markdown(row.text(1));
  std::string what = "The name " + name;
  if (row.text(0) == "chat") {
    what = "A chat line by " + name;
  } else if (row.text(0) == "track") {
    what = fmt::format("The track {} by {}", escape_markdown(row.text(2)), name);
  }
  return DiscordMessage{
      "New report", link_in(message, "/operator/reports"), {what + " has been reported."}};
}

}  // namespace

std::optional<DiscordMessage> word_message(services::Database& database,
                                           const OutboxMessage& message) {
  if (message.event == "results") {
    return word_result(database, message);
  }
  if (message.event == "records") {
    return word_record(database, message);
  }
  if (message.event == "reports") {
    return word_report(database, message);
  }
  return DiscordMessage{
      "Test message", link_in(message, "/"), {"This Hairpin server can post here."}};
}

}  // namespace hairpin::leaderboard
