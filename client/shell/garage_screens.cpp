// The garage, and the shop in which the arena's coins are spent.

#include "client/shell/page.hpp"

namespace hairpin::shell {
namespace {

void draw_gauge(const Page& page, Column& take, const std::string& label, const std::string& words,
                float share) {
  const Box box = take(40);
  page.canvas.text(box.at(0, 0.3F), ui::Font::label, ui::muted, label);
  page.canvas.text(box.at(1, 0.3F), ui::Font::label, ui::white, words, ui::Align::right);
  ui::draw_meter(page.canvas, {box.at(0, 0.7F), {box.size.x, 6}}, share);
}

void draw_board_figures(const Page& page, Column& take, const sim::BoardSettings& board) {
  draw_gauge(page, take, "TIGHTEST CARVE", fmt::format("{:.0f} m", board.tightest_radius),
             5 / board.tightest_radius);
  draw_gauge(page, take, "EDGE HOLD", fmt::format("{:.2f} g", board.edge_grip),
             board.edge_grip / 1.8F);
}

void draw_car_figures(const Page& page, Column& take, const sim::CarSettings& car) {
  float watts = 0;
  for (const Vec2 point : car.engine.torque) {
    watts = std::max(watts, point.x * point.y * 2 * pi / 60);
  }
  const float grip = (car.axles[0].tyre.peak_friction + car.axles[1].tyre.peak_friction) / 2;
  if (car.fleet() == sim::Fleet::radio) {
    const float top_speed =
        car.engine.limit_rpm * 2 * pi / 60 / car.gearbox.ratios.back() * car.wheel_radius;
    draw_gauge(page, take, "POWER", fmt::format("{:.0f} W", watts), watts / 400);
    draw_gauge(page, take, "WEIGHT", fmt::format("{:.1f} kg", car.mass), car.mass / 9);
    draw_gauge(page, take, "GRIP", fmt::format("{:.2f} g", grip), grip / 1.8F);
    draw_gauge(page, take, "TOP SPEED", fmt::format("{:.0f} km/h", top_speed / kmh(1)),
               top_speed / 12);
    return;
  }
  const float downforce = car.axles[0].downforce_area + car.axles[1].downforce_area;
  draw_gauge(page, take, "POWER", fmt::format("{:.0f} kW", watts / 1000), watts / 500'000);
  draw_gauge(page, take, "WEIGHT", fmt::format("{:.0f} kg", car.mass), car.mass / 2000);
  draw_gauge(page, take, "GRIP", fmt::format("{:.2f} g", grip), grip / 1.8F);
  draw_gauge(page, take, "DOWNFORCE AT 200 KM/H",
             fmt::format("{:.0f} kg", 0.6F * square(kmh(200)) * downforce / gravity),
             downforce / 3);
  const float front = car.axles[0].drive_share;
  const char* two_wheels = front > 0 ? "Front" : "Rear";
  page.canvas.text(
      take(22).at(0, 0.4F), ui::Font::label, ui::white,
      fmt::format("{}-wheel drive, {} gears", front > 0 && front < 1 ? "Four" : two_wheels,
                  car.gearbox.top_gear()));
}

std::string state_of(const ShopDesk::Item& item) {
  if (!item.owned) {
    return fmt::format("{} COINS", item.price);
  }
  return item.worn ? "WORN" : "OWNED";
}

}  // namespace

void garage_screen(const Page& page) {
  Game& game = page.game;
  Options options{page, {ui::draw_side_panel(page.canvas, "Garage")}, low_field_height};
  choose_car(options);
  options.choose("PAINT", game.practice_options().paint, paint_choices(), "Your own");
  choose_track(options);
  options.take(0, 8);
  const sim::CarSettings car = sim::parse_car(game.practice_car());
  if (car.board) {
    draw_board_figures(page, options.take, *car.board);
  } else if (car.has_wheels()) {
    draw_car_figures(page, options.take, car);
  }
  if (!game.options().offline && page.button(options.take, "Spend coins")) {
    game.open_shop();
  }
  if (page.back_button(options.take)) {
    game.go_back();
  }
  page.canvas.paragraph(
      options.take.rest, ui::muted,
      "For offline races and time trials. In a rated race, all have the same car.");
}

void shop_screen(const Page& page) {
  ShopDesk& desk = page.game.shop();
  Column take{ui::draw_side_panel(page.canvas, "Arena shop")};
  ui::draw_figure(page.canvas, take(90, 16), "YOUR COINS",
                  desk.items().empty() ? "-" : std::to_string(desk.coins()));
  const bool back = page.back_button(take);
  page.canvas.paragraph(take.rest, ui::muted,
                        "Coins that you take in an online arena round are banked here. Paint shows "
                        "in every online round. "
                        "Upgrades count in rooms only, and keep a round off the boards.");
  const Box list = page.side_card("Upgrades and paint", {}, 660);
  const std::vector<ShopDesk::Item> items = desk.items();
  page.list(list, list_row_height, static_cast<int>(items.size()), [&](const Box& row, int index) {
    const auto* known =
        std::ranges::find(rules::shop_items, items[index].name, &rules::ShopItem::name);
    const bool has_colour = known != rules::shop_items.end() && items[index].is_paint;
    if (page.menu.row(page.canvas, row,
                      {items[index].title, state_of(items[index]),
                       has_colour ? std::optional(ui::Colour{known->colour}) : std::nullopt}) &&
        !desk.busy()) {
      desk.pick(items[index]);
    }
  });
  ui::draw_hint(page.canvas, desk.notice, 14);
  if (back) {
    page.game.go_back();
  }
}

}  // namespace hairpin::shell
