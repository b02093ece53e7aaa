// Each is down the left, so that a change can be seen as it is made.

#include "client/shell/page.hpp"

namespace hairpin::shell {
namespace {

Options options_under(const Page& page, const std::string& heading) {
  return {page, {ui::draw_side_panel(page.canvas, heading, wide_panel)}};
}

void close_with(Options& options, const std::string& note) {
  if (options.back_button()) {
    options.page.game.go_back();
  }
  options.take(0, 6);
  options.page.canvas.paragraph(options.take.rest, ui::muted, note);
}

}  // namespace

void settings_screen(const Page& page) {
  Column take{ui::draw_side_panel(page.canvas, "Settings")};
  for (const auto& [screen, title] : Choices<Screen>{{Screen::driving, "Driving"},
                                                     {Screen::controls, "Controls"},
                                                     {Screen::display, "Display"},
                                                     {Screen::graphics, "Graphics"},
                                                     {Screen::sound, "Sound"}}) {
    if (page.button(take, title)) {
      page.game.open(screen);
    }
  }
  if (page.game.options().xr && page.button(take, "Headset")) {
    page.game.open(Screen::headset);
  }
  take(0, 10);
  if (page.back_button(take)) {
    page.game.go_back();
  }
}

void driving_screen(const Page& page) {
  Preferences& preferences = page.game.preferences();
  Options options = options_under(page, "Driving");
  options.toggle("ANTI-LOCK BRAKES", preferences.aids.anti_lock);
  options.toggle("TRACTION CONTROL", preferences.aids.traction_control);
  options.toggle("STEERING AID", preferences.aids.steering);
  options.toggle("BRAKING LINE", preferences.hud.braking_line);
  options.level("FORCE AND RUMBLE", preferences.force_strength);
  options.toggle("REVERSE THE WHEEL'S FORCE", preferences.force_reversed);
  close_with(options,
             "The steering aid limits the lock to what the tyres can use, and catches slides. With "
             "a wheel, turn it off.");
}

void display_screen(const Page& page) {
  Preferences& preferences = page.game.preferences();
  present::HudOptions& hud = preferences.hud;
  Options options = options_under(page, "Display");
  options.toggle("FULL SCREEN", preferences.full_screen);
  options.choose("SPEED", hud.miles, {{false, "km/h"}, {true, "mph"}});
  options.choose("MIRROR", hud.mirror,
                 {{present::Mirror::never, "Never"},
                  {present::Mirror::on_board, "On board"},
                  {present::Mirror::always, "Always"}});
  options.toggle("NAME TAGS", hud.name_tags);
  options.toggle("SCREEN FLASHES", hud.flashes);
  options.toggle("CAMERA SHAKE", hud.shake);
  options.toggle("PING AND FRAME RATE", hud.figures);
  close_with(options, {});
}

void sound_screen(const Page& page) {
  constexpr std::array<const char*, audio::bus_names.size()> titles{
      "EVERYTHING", "ENGINES", "TYRES AND CRASHES", "SURROUNDINGS", "MUSIC", "MENUS", "VOICES"};
  Preferences& preferences = page.game.preferences();
  Options options = options_under(page, "Sound");
  for (std::size_t bus = 0; bus < titles.size(); ++bus) {
    options.level(titles.at(bus), preferences.volumes.levels.at(bus));
  }
  options.toggle("VOICE CHAT", preferences.voice_chat);
  close_with(options, fmt::format("With voice chat on, you hear the others in an online race. Your "
                                  "microphone is open only while you hold Push to talk: {}.",
                                  page.prompt(input::Action::talk)));
}

void headset_screen(const Page& page) {
  HeadsetOptions& headset = page.game.preferences().headset;
  Options options = options_under(page, "Headset");
  options.toggle("LEVEL HORIZON", headset.level_horizon);
  options.level("VIGNETTE", headset.vignette);
  for (const auto& [label, place] :
       {std::pair("SEAT UP", &headset.seat_up), {"SEAT FORWARD", &headset.seat_forward}}) {
    const int step = options.step(label, fmt::format("{:+} cm", *place));
    *place = std::clamp(*place + 2 * step, -most_seat_travel, most_seat_travel);
  }
  close_with(options, fmt::format("To recentre, sit as you like, look ahead, and press {}.",
                                  page.prompt(input::Action::recentre)));
}

void graphics_screen(const Page& page) {
  constexpr std::size_t rows = (render::effects.size() + 1) / 2;
  constexpr std::array qualities{render::Quality::low, render::Quality::medium,
                                 render::Quality::high};
  constexpr std::array titles{"Low", "Medium", "High"};
  Game& game = page.game;
  const render::Graphics graphics = game.graphics();
  Column take{ui::draw_side_panel(page.canvas, "Graphics", 620)};
  const std::string preset = titles.at(static_cast<std::size_t>(graphics.quality())) +
                             std::string(switches_of(graphics).empty() ? "" : ", changed");
  if (const int step = page.menu.chooser(page.canvas, take(option_height, 14), "PRESET", preset)) {
    game.set_graphics(render::Graphics(step_through(qualities, graphics.quality(), step)));
  }
  const Box table = take(rows * (option_height + tight_gap), 10);
  std::array columns{Column{part_of(table, 0, 2)}, Column{part_of(table, 1, 2)}};
  for (std::size_t i = 0; i < render::effects.size(); ++i) {
    const render::EffectTraits& each = render::effects.at(i);
    bool on = graphics.has(each.effect);
    page.menu.toggle(page.canvas, columns.at(i / rows)(option_height, tight_gap),
                     std::string(each.title), on);
    if (on != graphics.has(each.effect)) {
      game.set_graphics(graphics.with(each.effect, on));
    }
  }
  if (page.back_button(take)) {
    game.go_back();
  }
}

}  // namespace hairpin::shell
