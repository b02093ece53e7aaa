#include "client/screens/parts/league_words.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "client/screens/parts/social_words.hpp"

namespace hairpin::screens {

std::string leagues_label(const shell::Context& context) {
  const std::optional<api::News>& news = context.social.news();
  const auto rounds =
      news ? std::ranges::count_if(news->reminders, &api::ScheduledRace::is_league_round) : 0;
  return rounds > 0 ? fmt::format("Leagues ({} open)", rounds) : "Leagues";
}

std::string league_note(const api::League& league) {
  if (league.is_invited) {
    return "You are invited";
  }
  if (!league.is_member) {
    return fmt::format("{}, {}", league.open_entry ? "Open entry" : "By invitation",
                       count_of(league.members, "member"));
  }
  if (!league.next_round) {
    return "No round is planned";
  }
  const api::LeagueRound& next = *league.next_round;
  return fmt::format("Round {} {}", next.number,
                     next.open ? "is open" : starts_in_words(next.starts_in_seconds));
}

std::string league_summary(const api::League& league) {
  std::string words = fmt::format("Run by {}. ", league.organiser);
  if (league.is_member) {
    return words + fmt::format("You drive in it{}{}.",
                               league.own_team.empty() ? "" : " for " + league.own_team,
                               league.own_class.empty() ? "" : ", in class " + league.own_class);
  }
  if (league.is_invited) {
    return words + "You are invited.";
  }
  return words + (league.open_entry ? "Anybody may join." : "Entry is by invitation.");
}

std::string round_title(const shell::Context& context, const api::LeagueRound& round) {
  return fmt::format("{}. {}", round.number,
                     round.name.empty() ? context.choice.title_of(round.track) : round.name);
}

std::string round_note(const api::LeagueRound& round) {
  const std::tm start = fmt::localtime(round.starts_at);
  if (round.open) {
    return round.state == "running" ? "Under way" : fmt::format("Open, starts {:%H:%M}", start);
  }
  if (round.state == "upcoming") {
    return fmt::format("{:%a %d %b, %H:%M}", start);
  }
  return fmt::format("{} {:%d %b}", round.state == "held" ? "Held" : "Missed", start);
}

std::string round_words(const shell::Context& context, const api::LeagueRound& round) {
  std::string words =
      fmt::format("{}{}{}. {:%A %d %B %Y at %H:%M}, your time.",
                  context.choice.title_of(round.track), round.sessions.empty() ? "" : ": ",
                  fmt::join(round.sessions, ", then "), fmt::localtime(round.starts_at));
  if (round.state == "upcoming") {
    words +=
        fmt::format(" It opens {} min before, and members are reminded if the game is running.",
                    round.opens_minutes);
  } else if (round.state == "running") {
    words += " It is under way. A member who joins now drives from the next session with a seat.";
  } else if (round.state == "missed") {
    words += " It was not held.";
  }
  return round.counts ? words : words + " It does not count toward the standings.";
}

ui::Table league_table(const api::LeagueTable& standings, const std::string& own_name) {
  ui::Table table{{standings.of_teams ? "TEAM" : "DRIVER", "WINS", "POINTS"},
                  {},
                  "Nobody is in these standings yet."};
  for (const api::LeagueStanding& row : standings.rows) {
    table.rows.push_back({.place = row.position,
                          .name = row.name,
                          .figures = {std::to_string(row.wins), std::to_string(row.points)},
                          .is_own = row.name == own_name,
                          .note = row.has_left ? "Has left" : shortened(row.team, 24),
                          .note_colour = ui::muted});
  }
  return table;
}

}  // namespace hairpin::screens
