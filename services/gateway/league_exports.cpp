#include "services/gateway/league_exports.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "core/competition/player_name.hpp"
#include "services/gateway/social_json.hpp"

namespace hairpin::gateway {
namespace {

std::string round_titles_csv(const v1::GetStandingsResponse& tables) {
  std::string titles;
  for (const v1::LeagueRound& round : tables.rounds()) {
    titles += fmt::format(",round_{}", round.number());
  }
  return titles + "\r\n";
}

/// A round that was missed is left empty.
std::string round_points_csv(const v1::StandingsRow& row) {
  std::string points;
  for (const v1::RoundScore& score : row.rounds()) {
    points += score.entered() ? fmt::format(",{}", score.points()) : ",";
  }
  return points + "\r\n";
}

int dropped_points(const v1::StandingsRow& row) {
  int points = 0;
  for (const v1::RoundScore& score : row.rounds()) {
    points += score.dropped() ? score.points() : 0;
  }
  return points;
}

std::string calendar_time(std::int64_t unix_ms) {
  return fmt::format("{:%Y%m%dT%H%M%S}Z", fmt::gmtime(unix_ms / 1000));
}

/// A guess, since a lap's time is not known. It is rounded up to a quarter of an hour.
int weekend_minutes(const v1::Room& room) {
  constexpr double minutes_a_lap = 2;
  constexpr int step = 15;
  double minutes = 0;
  for (const Json& session : sessions_of(room)) {
    minutes +=
        session.value("minutes", minutes_a_lap * session.value("laps", room.format().laps()));
  }
  return (static_cast<int>(minutes) / step + 1) * step;
}

std::string calendar_event(const v1::League& league, const v1::LeagueRound& round,
                           std::int64_t now_ms) {
  std::vector<std::string> kinds;
  for (const Json& session : sessions_of(round.room())) {
    kinds.push_back(session.value("kind", ""));
  }
  const std::string summary =
      fmt::format("{}, round {}{}{}", league.settings().name(), round.number(),
                  round.name().empty() ? "" : ": ", round.name());
  const std::string description =
      fmt::format("Sessions: {}.\nThe room opens in Hairpin {} min before the start.",
                  fmt::join(kinds, ", "), round.opens_minutes());
  return fmt::format(
      "BEGIN:VEVENT\r\nUID:{}@hairpin\r\nSEQUENCE:{}\r\nDTSTAMP:{}\r\nDTSTART:{}\r\n"
      "DURATION:PT{}M\r\n{}{}{}END:VEVENT\r\n",
      round.id(), round.revision(), calendar_time(now_ms), calendar_time(round.starts_at_ms()),
      weekend_minutes(round.room()), calendar_text_line("SUMMARY", summary),
      calendar_text_line("LOCATION", round.track()),
      calendar_text_line("DESCRIPTION", description));
}

}  // namespace

std::string csv_text(std::string_view text) {
  std::string field = "\"";
  // Where a spreadsheet splits at semicolons, it starts a cell there even inside the quotes.
  char before = ';';
  for (const char letter : text) {
    if (std::exchange(before, letter) == ';' &&
        std::string_view("=+-@\t\r").find(letter) != std::string_view::npos) {
      field += '\'';
    }
    field.append(letter == '"' ? 2 : 1, letter);
  }
  return field + '"';
}

std::string drivers_csv(const v1::GetStandingsResponse& tables, const StandingsRows& rows) {
  std::string csv =
      "position,name,team,class,points,dropped_points,wins,rating" + round_titles_csv(tables);
  for (const v1::StandingsRow& row : rows) {
    csv += fmt::format("{},{},{},{},{},{},{},{:.2f}{}", row.position(),
                       csv_text(row.name().empty() ? competition::deleted_player_name : row.name()),
                       csv_text(row.team()), csv_text(row.class_name()), row.points(),
                       dropped_points(row), row.wins(), row.rating(), round_points_csv(row));
  }
  return csv;
}

std::string teams_csv(const v1::GetStandingsResponse& tables) {
  std::string csv = "position,name,points,wins" + round_titles_csv(tables);
  for (const v1::StandingsRow& row : tables.teams()) {
    csv += fmt::format("{},{},{},{}{}", row.position(), csv_text(row.name()), row.points(),
                       row.wins(), round_points_csv(row));
  }
  return csv;
}

std::string calendar_text_line(std::string_view name, std::string_view text) {
  constexpr std::size_t longest_line = 75;
  std::string line = std::string(name) + ":";
  for (const char letter : text) {
    if (letter == '\\' || letter == ';' || letter == ',' || letter == '\n') {
      line += '\\';
    }
    line += letter == '\n' ? 'n' : letter;
  }
  std::string folded;
  while (line.size() > longest_line) {
    std::size_t end = longest_line;
    // A fold must not fall inside a character.
    while ((static_cast<unsigned char>(line[end]) & 0xC0U) == 0x80U) {
      --end;
    }
    folded.append(line, 0, end).append("\r\n");
    line.replace(0, end, 1, ' ');
  }
  return folded + line + "\r\n";
}

std::string league_calendar(const v1::League& league, std::int64_t now_ms) {
  std::string components;
  for (const v1::LeagueRound& round : league.rounds()) {
    components += round.has_room() ? calendar_event(league, round, now_ms) : "";
  }
  if (components.empty()) {
    // A calendar must have at least one component.
    components =
        "BEGIN:VTIMEZONE\r\nTZID:UTC\r\nBEGIN:STANDARD\r\nDTSTART:19700101T000000\r\n"
        "TZOFFSETFROM:+0000\r\nTZOFFSETTO:+0000\r\nEND:STANDARD\r\nEND:VTIMEZONE\r\n";
  }
  return fmt::format(
      "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Hairpin//Leagues//EN\r\n{}{}"
      "REFRESH-INTERVAL;VALUE=DURATION:PT1H\r\n{}END:VCALENDAR\r\n",
      calendar_text_line("NAME", league.settings().name()),
      calendar_text_line("X-WR-CALNAME", league.settings().name()), components);
}

}  // namespace hairpin::gateway
