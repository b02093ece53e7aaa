#include "client/screens/parts/member_rows.hpp"

#include "client/screens/parts/room_facts.hpp"
#include "client/screens/parts/social_words.hpp"
#include "client/screens/screens.hpp"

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
  form.choices.push_back({"Report", [=, &context](const Form&) { open_report(context, name); }});
  open_form(context, groups.requests(), std::move(form));
}

std::string member_note(const shell::GroupClient& groups, const api::Member& member) {
  const api::Group& group = groups.group().value();
  const std::optional<api::Room>& room = group.room;
  std::vector<std::string> words;
  if (room) {
    words.push_back(member.spectator ? "Watching" : shell::car_title(car_of(member, *room)));
  }
  if (groups.is_muted(member.name)) {
    words.emplace_back("MUTED");
  }
  if (member.host || (room && member.ready && !member.spectator && !starts_by_the_clock(group))) {
    words.emplace_back(member.host ? "HOST" : "READY");
  }
  return fmt::format("{}", fmt::join(words, "  "));
}

}  // namespace

std::string member_count_words(const api::Group& group) {
  const auto everyone = static_cast<int>(group.members.size());
  if (!group.room) {
    return count_of(everyone, "player");
  }
  const auto drivers = static_cast<int>(drivers_of(group).size());
  std::string words = count_of(drivers, "driver");
  if (!group.quick && !group.weekend && drivers > 1) {
    const auto ready = std::ranges::count_if(group.members, [](const api::Member& member) {
      return !member.spectator && (member.ready || member.host);
    });
    words += fmt::format(", {} ready", ready);
  }
  return everyone > drivers ? fmt::format("{}, {} watching", words, everyone - drivers) : words;
}

void add_members(ui::Column& rows, Context& context) {
  const shell::GroupClient& groups = *context.groups;
  const api::Group& group = groups.group().value();
  std::vector<api::Member> members = group.members;
  std::ranges::stable_sort(members, {}, &api::Member::spectator);
  std::vector<ui::ListItem> items;
  items.reserve(members.size());
  for (const api::Member& member : members) {
    const ui::Colour paint = member.spectator ? ui::clear : ui::Colour{member.colour};
    items.push_back({member.name, member_note(groups, member),
                     group.room ? std::optional(paint) : std::nullopt});
  }
  const auto own = static_cast<int>(
      std::ranges::find(items, groups.self().name, &ui::ListItem::words) - items.begin());
  rows.custom(20, [&menu = rows.menu(), words = member_count_words(group)](const ui::Box& box) {
    menu.canvas().text(box.at(0, 0.5F), ui::Font::label, ui::muted, words, ui::Align::left,
                       box.size.x);
  });
  rows.list(
      items,
      [&context, items, own](int index) {
        if (index != own) {
          offer_actions_on(context, items[index].words);
        }
      },
      own);
}

}  // namespace hairpin::screens
