#include "client/screens/parts/social_words.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "core/base/text.hpp"

namespace hairpin::screens {

std::string count_of(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string shortened(std::string text, int most) {
  const int characters = count_characters(text);
  if (characters <= most) {
    return text;
  }
  for (int left = characters; left > most - 3; --left) {
    erase_last_character(text);
  }
  return std::string(trimmed(text)) + "...";
}

std::string busy_words(const shell::Context& context) {
  const std::optional<api::Now>& now = context.social.now();
  if (!now) {
    return "";
  }
  std::string words =
      now->online == 0 ? "Nobody else online" : fmt::format("{} online", now->online);
  if (!now->races.empty()) {
    words += fmt::format(", {} running", count_of(static_cast<int>(now->races.size()), "race"));
  }
  return words;
}

void draw_busy_line(const ui::Canvas& canvas, const shell::Context& context) {
  const std::optional<api::Now>& now = context.social.now();
  canvas.text({172, 133}, ui::Font::label, now && now->online > 1 ? ui::mint : ui::muted,
              busy_words(context), ui::Align::left, 260);
}

void draw_message_of_the_day(const ui::Canvas& canvas, const shell::Context& context) {
  constexpr float padding = 16;
  const std::optional<api::Now>& now = context.social.now();
  if (!now || now->message.empty()) {
    return;
  }
  const std::string words = shortened(now->message, 140);
  const float width = std::min(canvas.width_of(ui::Font::body, words) + 2, 0.4F * canvas.size().x);
  const ui::Box box{{canvas.size().x - width - 46, 46},
                    {width, canvas.paragraph_height(width, words)}};
  canvas.fill({box.corner - padding, box.size + 2 * padding}, ui::ink.faded(0.88F), 12);
  canvas.paragraph(box, ui::white, words);
}

std::string friends_label(const shell::Context& context) {
  const std::optional<api::News>& news = context.social.news();
  if (news && !news->requests.empty()) {
    return fmt::format("Friends ({})",
                       count_of(static_cast<int>(news->requests.size()), "request"));
  }
  const auto online = news ? std::ranges::count_if(news->friends, &api::Friend::is_online) : 0;
  return online > 0 ? fmt::format("Friends ({} online)", online) : "Friends";
}

std::string doing_words(const shell::Context& context, const api::Friend& other) {
  static const std::map<std::string, std::string> words{{"offline", "Offline"},
                                                        {"party", "In a party"},
                                                        {"room", "In a room"},
                                                        {"quick", "In the quick race"},
                                                        {"racing", "Racing"}};
  const auto found = words.find(other.doing);
  return (found == words.end() ? "Online" : found->second) +
         (other.track.empty() ? "" : " at " + context.choice.title_of(other.track));
}

std::string starts_in_words(int seconds) {
  const int minutes = (seconds + 59) / 60;
  if (minutes < 60) {
    return fmt::format("in {} min", minutes);
  }
  const int hours = (minutes + 30) / 60;
  return "in " + (hours < 48 ? count_of(hours, "hour") : count_of((hours + 12) / 24, "day"));
}

std::string scheduled_race_words(const shell::Context& context, const api::ScheduledRace& race) {
  // The answer is a few seconds old, so the time is rounded to the nearest minute.
  const std::time_t start = std::time(nullptr) + race.starts_in_seconds + 30;
  return fmt::format(
      "{}{}: {}. It starts {}, on {:%A %d %B at %H:%M}{}. {} of its {} seats are taken.",
      context.choice.title_of(race.track),
      race.car_class.empty() ? "" : ", class " + race.car_class,
      fmt::join(race.sessions, ", then "), starts_in_words(race.starts_in_seconds),
      fmt::localtime(start), race.repeat == "once" ? "" : ", and is held " + race.repeat,
      race.sign_ups, race.grid);
}

}  // namespace hairpin::screens
