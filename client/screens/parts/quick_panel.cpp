#include "client/screens/parts/quick_panel.hpp"

#include <cmath>

#include <fmt/core.h>

#include "client/screens/parts/chat_rows.hpp"
#include "client/screens/parts/tables.hpp"
#include "client/screens/parts/weekend_words.hpp"

namespace hairpin::screens {
namespace {

/// Two lines, with the count at the right. Returns whether it was pressed.
bool vote_choice(ui::Menu& menu, const ui::Box& box, const api::Vote::Choice& choice, bool is_own) {
  const ui::Canvas& canvas = menu.canvas();
  const std::string detail =
      (choice.car_class.empty() ? "" : class_title(choice.car_class) + ", ") +
      laps_words(choice.laps);
  const float room = box.size.x - 76;
  canvas.fill(box, is_own ? ui::accent.faded(0.6F) : ui::white.faded(0.08F), 6);
  canvas.text(box.at(0, 0.33F) + Vec2(16, 0), ui::Font::body, ui::white, choice.title,
              ui::Align::left, room);
  canvas.text(box.at(0, 0.74F) + Vec2(16, 0), ui::Font::label, is_own ? ui::white : ui::muted,
              detail, ui::Align::left, room);
  canvas.figures(box.at(1, 0.5F) - Vec2(16, 0), ui::Font::body,
                 choice.votes > 0 ? ui::white : ui::muted, std::to_string(choice.votes),
                 ui::Align::right);
  return ui::outline(menu, box,
                     fmt::format("Vote for {}, {}: {}{}", choice.title, detail, choice.votes,
                                 is_own ? ", with yours" : ""));
}

ui::Column vote_rows(ui::Menu& menu, shell::GroupClient& groups) {
  ui::Column rows(menu);
  const std::optional<api::Vote>& vote = groups.group().value().vote;
  if (!vote) {
    return rows;
  }
  rows.custom(
      24, [&menu, left = groups.seconds_left_of(vote->ends_in_seconds)](const ui::Box& box) {
        menu.canvas().text(box.at(0, 0.35F), ui::Font::label, ui::muted, "VOTE FOR THE NEXT TRACK");
        menu.canvas().figures(box.at(1, 0.35F), ui::Font::body, ui::gold,
                              fmt::format("{:.0f} s", std::ceil(left)), ui::Align::right);
      });
  int number = 0;
  for (const api::Vote::Choice& choice : vote->choices) {
    rows.custom(54, [&menu, &groups, choice, own = ++number](const ui::Box& box) {
      if (vote_choice(menu, box, choice, groups.self().vote == own)) {
        groups.vote(own);
      }
    });
  }
  return rows;
}

}  // namespace

void QuickPanel::add_to(ui::Column& rows, shell::GroupClient& groups) {
  rows.add({.measure = {0, [](float) { return 0.0F; }},
            .show = [this, &menu = rows.menu(),
                     &groups](const ui::Box& box) { show(menu, box, groups); },
            .grows = true});
}

/// The chat is laid out first, so that a vote which opens leaves the focus with a player who is
/// typing. Anybody else's focus goes to the vote.
void QuickPanel::show(ui::Menu& menu, const ui::Box& box, shell::GroupClient& groups) {
  const ui::Column vote = vote_rows(menu, groups);
  const float height = std::min(vote.height(box.size.x), box.size.y / 2);
  const Vec2 taken(0, vote.empty() ? 0 : height + 10);
  ui::Column chat(menu);
  add_group_chat(chat, groups);
  chat.show({box.corner + taken, box.size - taken});
  const bool was_open = std::exchange(vote_was_open_, !vote.empty());
  if (!was_open && !vote.empty() && !menu.edited_field()) {
    menu.focus_on(menu.focus().count());
  } else if (was_open && vote.empty() && !menu.edited_field()) {
    menu.focus_on(0);
  }
  vote.show({box.corner, {box.size.x, height}});
}

}  // namespace hairpin::screens
