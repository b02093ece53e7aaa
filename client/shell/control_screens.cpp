// Binding and tuning the controls.

#include <fmt/format.h>

#include "client/shell/page.hpp"

namespace hairpin::shell {
namespace {

using input::Binding;

std::string summary_of(std::vector<Binding> bindings, bool with_headset) {
  std::erase_if(bindings, [=](const Binding& binding) {
    return !with_headset && binding.control.device == input::headset;
  });
  std::vector<std::string> titles(bindings.size());
  std::ranges::transform(bindings, titles.begin(),
                         [](const Binding& binding) { return input::title_of(binding.control); });
  return titles.empty() ? "NOT BOUND" : fmt::format("{}", fmt::join(titles, ", "));
}

void start_listening(const Page& page) {
  page.browsing.listener.emplace(page.browsing.action);
  page.browsing.waited = 0;
  page.browsing.notice.clear();
  page.game.open(Screen::listening);
}

/// Both halves of a stick or a wheel are tuned as one.
void tune_other_half(input::Bindings& bindings, input::Action action, const Binding& tuned) {
  const input::Action opposite = input::traits(action).opposite;
  for (Binding& other : bindings[opposite]) {
    if (opposite != action && other.control == tuned.control && other.rest == tuned.rest) {
      other = {other.control, other.rest,     other.full, tuned.dead_zone,
               tuned.curve,   tuned.inverted, tuned.ramp};
    }
  }
}

void tune(const Page& page, input::Bindings& bindings) {
  const input::Action action = page.browsing.action;
  Binding& binding = bindings[action][page.browsing.binding];
  Options options{page,
                  {page.side_card(input::title_of(binding.control), binding.control.device,
                                  binding.control.is_axis() ? 446 : 296)}};
  const Box meter = options.take(44, 16);
  page.canvas.text(meter.at(0, 0.2F), ui::Font::label, ui::muted, "TRY IT");
  ui::draw_meter(page.canvas, {meter.at(0, 0.6F), {meter.size.x, 12}},
                 binding.value(page.frame_input.readings));
  if (binding.control.is_axis()) {
    options.level("DEAD ZONE", binding.dead_zone, {0, 0.4F});
    options.level("CURVE", binding.curve, {0.5F, 2.5F}, "{:.1f}", 1);
    options.toggle("INVERTED", binding.inverted);
    tune_other_half(bindings, action, binding);
  } else if (input::traits(action).gradual) {
    options.level("TIME TO FULL", binding.ramp, {0, 1}, "{:.2f} s", 1);
  }
  options.take(0, 10);
  if (binding.control.is_axis() && page.button(options.take, "Calibrate")) {
    start_listening(page);
  }
  if (page.button(options.take, "Remove")) {
    bindings[action].erase(bindings[action].begin() + static_cast<int>(page.browsing.binding));
    page.menu.open(0);
  }
}

void take_binding(const Page& page, Binding heard) {
  Browsing& browsing = page.browsing;
  input::Bindings& bindings = page.game.preferences().bindings;
  for (const Binding& old : bindings[browsing.action]) {
    if (old.control == heard.control) {
      heard = {old.control, heard.rest, heard.full, old.dead_zone, old.curve, false, old.ramp};
    }
  }
  for (const input::Action loser : bindings.bind(browsing.action, heard)) {
    browsing.notice = fmt::format("{} is no longer bound to \"{}\".",
                                  input::title_of(heard.control), input::traits(loser).title);
  }
  browsing.binding = bindings[browsing.action].size() - 1;
}

/// In two columns.
void list_actions(const Page& page, const Box& room, std::span<const input::ActionTraits> listed) {
  const std::size_t rows = (listed.size() + 1) / 2;
  std::array columns{Column{part_of(room, 0, 2)}, Column{part_of(room, 1, 2)}};
  for (std::size_t i = 0; i < listed.size(); ++i) {
    const input::ActionTraits& each = listed[i];
    if (page.menu.row(
            page.canvas, columns.at(i / rows)(40, tight_gap),
            {std::string(each.title),
             summary_of(page.game.preferences().bindings[each.action], page.game.options().xr)})) {
      page.browsing = {.action = each.action};
      page.game.open(Screen::binding);
    }
  }
}

constexpr auto first_page_actions = static_cast<std::size_t>(input::Action::recentre);

}  // namespace

void duel_controls_screen(const Page& page) {
  const Box room = ui::draw_card(page.canvas, {1020, 410}, "Duel and headset");
  list_actions(page, room, std::span(input::actions).subspan(first_page_actions));
  if (page.button_row(room, {"Back"}) == 0 || page.menu.asked_to_go_back()) {
    page.game.go_back();
  }
}

void controls_screen(const Page& page) {
  const std::vector<std::string>& joysticks = page.frame_input.joysticks;
  const Box room = ui::draw_card(page.canvas, {1020, 630}, "Controls",
                                 joysticks.empty() ? "No gamepad or wheel is plugged in"
                                                   : fmt::format("{}", fmt::join(joysticks, ", ")));
  list_actions(page, room, std::span(input::actions).first(first_page_actions));
  const int pressed = page.button_row(room, {"Back", "Restore the defaults", "Duel and headset"});
  if (pressed == 2) {
    page.game.open(Screen::duel_controls);
  } else if (pressed == 1) {
    page.game.desk()->open({"Restore the defaults",
                            "Every binding and calibration of your own is lost.",
                            {},
                            {{"Restore", [&game = page.game](const Form&) {
                                game.preferences().bindings = input::default_bindings();
                                game.desk()->form.reset();
                              }}}});
  } else if (pressed == 0 || page.menu.asked_to_go_back()) {
    page.game.go_back();
  }
}

void binding_screen(const Page& page) {
  Browsing& browsing = page.browsing;
  input::Bindings& bindings = page.game.preferences().bindings;
  const std::vector<Binding>& bound = bindings[browsing.action];
  Column take{ui::draw_side_panel(page.canvas, std::string(input::traits(browsing.action).title))};
  if (page.button(take, "Add a control")) {
    start_listening(page);
  }
  for (std::size_t i = 0; i < bound.size(); ++i) {
    const Box box = take(option_height, tight_gap);
    if (page.menu.row(page.canvas, box,
                      {input::title_of(bound[i].control), bound[i].control.device})) {
      browsing.binding = i;
      page.menu.open(static_cast<int>(bound.size()) + 2);  // Across, to its settings.
    }
    if (i == browsing.binding) {
      page.canvas.stroke(box, ui::white.faded(0.6F), 1.5F, 6);
    }
  }
  take(0, 10);
  if (page.back_button(take)) {
    page.game.go_back();
  }
  page.canvas.paragraph(take.rest, ui::gold, browsing.notice);
  if (!bound.empty()) {
    browsing.binding = std::min(browsing.binding, bound.size() - 1);
    tune(page, bindings);
  }
}

/// It has no controls, since every button is one that the player may mean.
void listening_screen(const Page& page) {
  constexpr float patience = 10;  // s
  Browsing& browsing = page.browsing;
  const Box room =
      ui::draw_card(page.canvas, {680, 280}, std::string(input::traits(browsing.action).title));
  page.canvas.paragraph(
      room, ui::white,
      "Press a key or a button. Or move a stick, wheel, pedal or the mouse, or tilt "
      "the gamepad, as far as should be full, and bring it back to rest.");
  browsing.waited += page.frame_input.seconds;
  ui::draw_meter(page.canvas, {room.at(0, 1) - Vec2(0, 42), {room.size.x, 8}},
                 1 - browsing.waited / patience);
  page.canvas.text(room.at(0, 1) - Vec2(0, 8), ui::Font::label, ui::muted,
                   "To cancel, wait or press Esc.");
  const auto heard = browsing.listener->hear(page.frame_input.readings, page.frame_input.seconds);
  const bool cancelled = page.menu.asked_to_escape() || browsing.waited > patience;
  if (heard && !cancelled) {
    take_binding(page, *heard);
  }
  if (heard || cancelled) {
    page.game.go_back();
  }
}

}  // namespace hairpin::shell
