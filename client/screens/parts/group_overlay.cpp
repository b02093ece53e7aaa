#include "client/screens/parts/group_overlay.hpp"

#include <ranges>

#include "client/present/hud/session_clock.hpp"
#include "client/screens/flows/home.hpp"
#include "client/screens/flows/quick_race.hpp"
#include "client/screens/parts/room_facts.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/wrapping.hpp"

namespace hairpin::screens {
namespace {

/// At the right of the window, above the dials, with the newest line lowest.
void draw_recent_chat(const ui::Canvas& canvas, const shell::GroupClient& groups) {
  constexpr double seconds_shown = 12;
  constexpr float width = 340;
  constexpr float pitch = 22;
  constexpr std::size_t most_rows = 7;
  std::size_t rows_left = most_rows;
  Vec2 foot = canvas.size() - Vec2(width + 24, 230);
  for (const api::ChatLine& line : std::views::reverse(groups.chat())) {
    if (rows_left == 0 || groups.seconds_since(line) > seconds_shown) {
      return;
    }
    const std::vector<std::string> rows = ui::wrap_and_cut(canvas, ui::Font::label, width - 20,
                                                           line.from + ": " + line.text, rows_left);
    rows_left -= rows.size();
    const float height = pitch * static_cast<float>(rows.size()) + 6;
    foot.y -= height + 3;
    canvas.fill({foot, {width, height}}, ui::plate);
    Vec2 at = foot + Vec2(10, 3 + pitch / 2);
    for (const std::string& words : rows) {
      canvas.text(at, ui::Font::label, ui::white, words, ui::Align::left, width - 20);
      at.y += pitch;
    }
  }
}

/// The server does not tell a group its session's clock, so the room goes by the race's.
void note_session_clock(const Context& context) {
  const shell::ActiveRace& race = *context.race.active();
  const auto clock = present::session_clock(race.settings(), race.view());
  if (race.is_online() && clock && clock->seconds_left) {
    context.groups->note_session_clock(race.race_id(), *clock->seconds_left);
  }
}

bool is_qualifying_quickly(const Context& context) {
  const shell::ActiveRace& race = *context.race.active();
  return is_in_quick_race(context) && race.is_online() && !race.spectating() &&
         race.settings().session.kind == race::SessionKind::qualifying;
}

/// What the group is waiting for, or why the server refused.
std::string overlay_news(const Context& context) {
  shell::GroupClient& groups = *context.groups;
  const api::Group& group = *groups.group();
  if (!groups.requests().notice.empty()) {
    return groups.requests().notice;
  }
  if (is_qualifying_quickly(context) && group.members.size() > 1) {
    return fmt::format("{} of {} ready to race",
                       std::ranges::count(group.members, true, &api::Member::ready),
                       drivers_of(group).size());
  }
  const shell::ActiveRace& race = *context.race.active();
  const bool waits =
      group.quick && !groups.self().spectator && (race.spectating() || !race.is_online());
  return waits ? "You are in the next race" : "";
}

std::string overlay_hint(const Context& context, const std::optional<ui::Button>& shortcut) {
  constexpr double seconds_to_learn = 5;
  const std::string& device = context.players.front().input.device;
  std::vector<std::string> parts;
  if (std::string news = overlay_news(context); !news.empty()) {
    parts.push_back(std::move(news));
  }
  if (shortcut) {
    parts.push_back((device == input::gamepad ? "A: " : "Enter: ") + shortcut->label);
  }
  const bool is_early = context.race.active()->view().seconds < seconds_to_learn;
  if (context.groups->group()->members.size() > 1 && device != input::gamepad &&
      (is_early || !parts.empty())) {
    parts.emplace_back("T: Chat");
  }
  return fmt::format("{}", fmt::join(parts, "   \u00B7   "));
}

}  // namespace

std::optional<ui::Button> race_shortcut(Context& context) {
  if (!is_in_quick_race(context)) {
    return std::nullopt;
  }
  shell::GroupClient& groups = *context.groups;
  const shell::ActiveRace& race = *context.race.active();
  if (is_qualifying_quickly(context) && !groups.self().ready) {
    return ui::Button{
        drivers_of(*groups.group()).size() == 1 ? "Start the race now" : "Ready to race",
        [&groups] { groups.skip(); }};
  }
  if (race.spectating() && can_practise_while_waiting(context)) {
    return ui::Button{"Practise meanwhile", [&context] { practise_while_waiting(context); }};
  }
  if (!race.is_online() && groups.group()->vote) {
    return ui::Button{"Vote for the next track", [&context] { go_home(context); }};
  }
  return std::nullopt;
}

void GroupOverlay::show(Context& context, ui::Menu& menu, bool with_chat) {
  if (!is_in_group(context)) {
    return;
  }
  note_session_clock(context);
  const std::optional<ui::Button> shortcut = race_shortcut(context);
  if (with_chat) {
    draw_recent_chat(menu.canvas(), *context.groups);
  }
  ui::draw_hint(menu.canvas(), overlay_hint(context, shortcut),
                context.race.active()->spectating() ? 64 : 24);
  const input::FrameInput& input = context.players.front().input;
  const bool chat_key_is_down = input.readings.contains({std::string(input::keyboard), "T"});
  const bool chats = !std::exchange(chat_key_was_down_, chat_key_is_down) && chat_key_is_down;
  if (std::ranges::count(input.pressed, true) > 0) {
    return;  // The player may have bound the same key or button to an action, which comes first.
  }
  if (chats) {
    open_chat(context);
  } else if (shortcut && menu.asked(ui::Menu::Kind::accept)) {
    menu.play("accept");
    shortcut->on_press();
  }
}

}  // namespace hairpin::screens
