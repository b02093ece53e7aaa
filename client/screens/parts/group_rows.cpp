#include "client/screens/parts/group_rows.hpp"

#include "client/screens/parts/tables.hpp"
#include "client/screens/parts/weekend_words.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/chat.hpp"
#include "core/base/text.hpp"
#include "core/competition/player_name.hpp"

namespace hairpin::screens {
namespace {

void offer_actions_on(Context& context, const std::string& name) {
  shell::GroupClient& groups = *context.groups;
  const bool muted = groups.is_muted(name);
  Form form{
      name,
      "Muting hides their chat from you, wherever you meet.",
      {},
      {{muted ? "Unmute" : "Mute", [=, &groups](const Form&) { groups.set_muted(name, !muted); }}}};
  if (groups.self().host) {
    form.words += " Whoever you remove cannot come back.";
    form.choices.push_back({"Make host", [=, &groups](const Form&) { groups.make_host(name); }});
    form.choices.push_back({"Remove", [=, &groups](const Form&) { groups.remove(name); }});
  }
  open_form(context, groups.requests(), std::move(form));
}

std::string member_note(const shell::GroupClient& groups, const api::Member& member) {
  const std::optional<api::Room>& room = groups.group()->room;
  std::vector<std::string> words;
  if (room) {
    words.push_back(member.spectator ? "Watching" : shell::car_title(car_of(member, *room)));
  }
  if (groups.is_muted(member.name)) {
    words.emplace_back("MUTED");
  }
  if (member.host || (room && member.ready && !member.spectator)) {
    words.emplace_back(member.host ? "HOST" : "READY");
  }
  return fmt::format("{}", fmt::join(words, "  "));
}

}  // namespace

void add_with_side(ui::Column& body, const ui::Column& main, const ui::Column& side) {
  static constexpr float gap = 24;
  const float share = side.empty() ? 0 : 0.36F;
  const auto main_width = [share](float width) {
    return share > 0 ? (1 - share) * width - gap : width;
  };
  body.add({.measure = {main.width(),
                        [=](float width) {
                          return std::max(main.height(main_width(width)),
                                          side.height(share * width));
                        }},
            .show =
                [=](const ui::Box& box) {
                  side.show({box.at(1 - share, 0), box.size * Vec2(share, 1)});
                  main.show({box.corner, {main_width(box.size.x), box.size.y}});
                },
            .least_height = 0,
            .grows = true});
}

void add_members(ui::Column& rows, Context& context) {
  const shell::GroupClient& groups = *context.groups;
  const api::Group& group = groups.group().value();
  std::vector<ui::ListItem> items;
  items.reserve(group.members.size());
  for (const api::Member& member : group.members) {
    const bool is_painted = group.room && !member.spectator;
    items.push_back({member.name, member_note(groups, member),
                     is_painted ? std::optional(ui::Colour{member.colour}) : std::nullopt});
  }
  const auto own = static_cast<int>(
      std::ranges::find(items, groups.self().name, &ui::ListItem::words) - items.begin());
  rows.list(
      items,
      [&context, items, own](int index) {
        if (index != own) {
          offer_actions_on(context, items[index].words);
        }
      },
      own);
}

void add_group_chat(ui::Column& rows, shell::GroupClient& groups, const ui::Callback& on_enter) {
  add_chat(rows, groups.chat());
  rows.text_field({"SAY", competition::max_chat_characters}, groups.draft, [&groups, on_enter] {
    if (!trimmed(groups.draft).empty()) {
      groups.say(std::exchange(groups.draft, {}));
    }
    if (on_enter) {
      on_enter();
    }
  });
}

void add_last_result(ui::Column& rows, const Context& context) {
  const shell::GroupClient& groups = *context.groups;
  const std::vector<api::HeatResult>& heats = groups.group().value().last_results;
  if (heats.empty()) {
    rows.paragraph("Nothing has been raced here yet.");
    return;
  }
  const std::string& name = groups.self().name;
  const auto own = std::ranges::find_if(heats, [&](const api::HeatResult& heat) {
    return std::ranges::count(heat.placings, name, &api::Placing::name) > 0;
  });
  const api::HeatResult& heat = own == heats.end() ? heats.front() : *own;
  const api::Room& room = groups.room_of_last_results();
  rows.paragraph(
      fmt::format("{} at {}", session_title(heat.kind), context.choice.title_of(heat.track)),
      ui::white);
  add_table(
      rows, "last result",
      heat_table(heat, mode_of(room, context.choice), event_of(room, context.choice).goal, name),
      [&menu = rows.menu()](int) { menu.focus_on(0); });
}

void add_standings(ui::Column& rows, const shell::GroupClient& groups) {
  add_table(rows, "standings",
            standings_table(groups.group().value().standings, groups.self().name),
            [&menu = rows.menu()](int) { menu.focus_on(0); });
}

std::optional<ui::Button> session_button(shell::GroupClient& groups) {
  const api::Group& group = groups.group().value();
  const competition::SessionPlan* session = present_session(group);
  if (session == nullptr || is_between_sessions(groups)) {
    return std::nullopt;
  }
  const race::Mode* mode = race::find_mode(group.room->mode);
  const bool is_open =
      session->kind != race::SessionKind::race || (mode != nullptr && mode->against_the_clock);
  return ui::Button{is_open && !groups.self().spectator ? "Go out on track" : "Watch",
                    [&groups] { groups.enter_session(); }};
}

void offer_race_control(Context& context) {
  shell::GroupClient& groups = *context.groups;
  const competition::SessionPlan* session = present_session(groups.group().value());
  Form form{"Race control", weekend_status(groups), {}, {}};
  const auto skip = [&groups](const Form&) { groups.skip(); };
  if (is_between_sessions(groups)) {
    form.choices.push_back({"Go on now", skip});
  } else if (session != nullptr) {
    if (session->kind != race::SessionKind::race) {
      form.choices.push_back({"End the session", skip});
    }
    form.words += " If you restart it, what has been driven of it leaves no result.";
    form.choices.push_back({"Restart", [&groups](const Form&) { groups.restart_session(); }});
  }
  form.choices.push_back({"Call it off", [&groups](const Form&) { groups.call_off_weekend(); }});
  open_form(context, groups.requests(), std::move(form));
}

}  // namespace hairpin::screens
