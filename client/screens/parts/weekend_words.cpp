#include "client/screens/parts/weekend_words.hpp"

#include <cmath>

#include <fmt/format.h>

#include "client/screens/parts/tables.hpp"

namespace hairpin::screens {
namespace {

std::string capitalised(std::string_view word) {
  std::string title(word);
  if (!title.empty()) {
    title.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(title.front())));
  }
  return title;
}

std::string countdown_words(double seconds) {
  const auto whole = static_cast<int>(std::ceil(seconds));
  return whole >= 60 ? fmt::format("{}:{:02}", whole / 60, whole % 60) : fmt::format("{} s", whole);
}

/// With spaces at which no line breaks.
std::string kept_together(const std::string& words) {
  std::string joined;
  for (const char letter : words) {
    joined += letter == ' ' ? std::string("\u00A0") : std::string(1, letter);
  }
  return joined;
}

std::string unusual_rules(const api::Room& room) {
  std::string words =
      room.car.empty() ? "" : fmt::format(" All in the {}.", shell::car_title(room.car));
  words += room.car_class.empty() ? "" : fmt::format(" {}.", class_title(room.car_class));
  words += room.reverse ? " Reversed." : "";
  words += room.options.aids ? "" : " No aids.";
  words += room.options.real_starts ? " Real starts." : "";
  words += room.options.penalties ? "" : " No penalties.";
  return words;
}

}  // namespace

std::string code_words(const api::Group& group) {
  const std::size_t half = group.code.size() / 2;
  return fmt::format("Code  {}-{}", group.code.substr(0, half), group.code.substr(half));
}

std::string minutes_words(int seconds) {
  if (seconds == race::longest_session_seconds) {
    return "no limit";
  }
  return seconds % 60 == 0 ? fmt::format("{} min", seconds / 60) : fmt::format("{} s", seconds);
}

std::string class_title(const std::string& car_class) {
  const std::vector<std::string> cars = catalogue::shipped_ids_in_class(car_class);
  return cars.size() == 1 ? shell::car_title(cars.front()) : capitalised(car_class) + " class";
}

std::string session_title(race::SessionKind kind) {
  return capitalised(name_of(kind));
}

std::string session_title(const api::Room& room, int index) {
  const race::SessionKind kind = room.sessions.at(index).kind;
  const auto count_among_first = [&](std::ptrdiff_t sessions) {
    return std::ranges::count(room.sessions.begin(), room.sessions.begin() + sessions, kind,
                              &competition::SessionPlan::kind);
  };
  return count_among_first(std::ssize(room.sessions)) == 1
             ? session_title(kind)
             : fmt::format("{} {}", session_title(kind), count_among_first(index + 1));
}

std::string length_words(const competition::SessionPlan& plan, const api::Room& room,
                         const race::Mode& mode) {
  if (plan.seconds > 0) {
    return minutes_words(plan.seconds);
  }
  return mode.on_a_road ? laps_words(plan.laps > 0 ? plan.laps : room.laps) : "";
}

std::string room_summary(const api::Room& room, const shell::RaceChoice& choice) {
  constexpr int most_listed = 4;
  const race::Mode& mode = mode_of(room, choice);
  const auto count = static_cast<int>(room.sessions.size());
  std::string words;
  for (int index = 0; index < count; ++index) {
    const std::string length = length_words(room.sessions[index], room, mode);
    words += index == 0 ? "" : ", ";
    const std::string title =
        count == 1 && mode.against_the_clock ? std::string(mode.title) : session_title(room, index);
    words += kept_together(length.empty() ? title : fmt::format("{} ({})", title, length));
  }
  return (count > most_listed ? fmt::format("{} sessions.", count) : words + ".") +
         unusual_rules(room);
}

std::string weekend_status(const shell::GroupClient& groups) {
  const api::Group& group = groups.group().value();
  if (present_session(group) == nullptr) {
    return "";
  }
  const std::string title = session_title(*group.room, group.weekend->session);
  if (!is_between_sessions(groups)) {
    const std::optional<double> left = groups.session_seconds_left();
    if (!left) {
      return title + " is under way.";
    }
    return *left > 0 ? fmt::format("{} has {} left.", title, countdown_words(*left))
                     : title + " is about to end.";
  }
  const double wait = groups.seconds_left_of(group.weekend->next_in_seconds);
  return wait > 0 ? fmt::format("{} starts in {}.", title, countdown_words(wait))
                  : title + " is about to start.";
}

std::string status_after(const shell::GroupClient& groups, const std::string& race_id) {
  const api::Group& group = groups.group().value();
  if (present_session(group) == nullptr || std::ranges::count(group.weekend->races, race_id) == 0) {
    return weekend_status(groups);
  }
  const int next = group.weekend->session + 1;
  return next < std::ssize(group.room->sessions) ? session_title(*group.room, next) + " is next."
                                                 : "";
}

std::string podium_words(const api::Group& group) {
  if (group.last_results.empty()) {
    return "";
  }
  const api::HeatResult& heat = group.last_results.front();
  std::vector<std::string> places;
  for (const api::Placing& placing : heat.placings) {
    if (placing.status == race::Status::finished && places.size() < 3) {
      places.push_back(fmt::format("{}. {}", places.size() + 1, placing.name));
    }
  }
  return places.empty() ? ""
                        : fmt::format("Last {}: {}", name_of(heat.kind), fmt::join(places, ", "));
}

}  // namespace hairpin::screens
