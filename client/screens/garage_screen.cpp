#include "client/screens/flows/online.hpp"
#include "client/screens/parts/choice_rows.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

void add_gauge(ui::Column& rows, const std::string& label, const std::string& words, float share) {
  rows.custom(40, [=, &canvas = rows.menu().canvas()](const ui::Box& box) {
    const float room = box.size.x - canvas.width_of(ui::Font::label, words) - 12;
    canvas.text(box.at(0, 0.3F), ui::Font::label, ui::muted, label, ui::Align::left, room);
    canvas.text(box.at(1, 0.3F), ui::Font::label, ui::white, words, ui::Align::right);
    ui::draw_meter(canvas, {box.at(0, 0.7F), {box.size.x, 6}}, share);
  });
}

void add_snowboard_figures(ui::Column& rows, const sim::BoardSettings& board) {
  add_gauge(rows, "TIGHTEST CARVE", fmt::format("{:.0f} m", board.tightest_radius),
            5 / board.tightest_radius);
  add_gauge(rows, "EDGE HOLD", fmt::format("{:.2f} g", board.edge_grip), board.edge_grip / 1.8F);
}

void add_car_figures(ui::Column& rows, const sim::CarSettings& car) {
  float watts = 0;
  for (const Vec2 point : car.engine.torque) {
    watts = std::max(watts, point.x * point.y * 2 * pi / 60);
  }
  const float grip = (car.axles[0].tyre.peak_friction + car.axles[1].tyre.peak_friction) / 2;
  if (car.fleet() == sim::Fleet::radio) {
    const float top_speed =
        car.engine.limit_rpm * 2 * pi / 60 / car.gearbox.ratios.back() * car.wheel_radius;
    add_gauge(rows, "POWER", fmt::format("{:.0f} W", watts), watts / 400);
    add_gauge(rows, "WEIGHT", fmt::format("{:.1f} kg", car.mass), car.mass / 9);
    add_gauge(rows, "GRIP", fmt::format("{:.2f} g", grip), grip / 1.8F);
    add_gauge(rows, "TOP SPEED", fmt::format("{:.0f} km/h", top_speed / kmh(1)), top_speed / 12);
    return;
  }
  const float downforce = car.axles[0].downforce_area + car.axles[1].downforce_area;
  add_gauge(rows, "POWER", fmt::format("{:.0f} kW", watts / 1000), watts / 500'000);
  add_gauge(rows, "WEIGHT", fmt::format("{:.0f} kg", car.mass), car.mass / 2000);
  add_gauge(rows, "GRIP", fmt::format("{:.2f} g", grip), grip / 1.8F);
  add_gauge(rows, "DOWNFORCE AT 200 KM/H",
            fmt::format("{:.0f} kg", 0.6F * square(kmh(200)) * downforce / gravity), downforce / 3);
  const float front = car.axles[0].drive_share;
  const char* two_wheels = front > 0 ? "Front" : "Rear";
  rows.paragraph(fmt::format("{}-wheel drive, {} gears",
                             front > 0 && front < 1 ? "Four" : two_wheels, car.gearbox.top_gear()),
                 ui::white);
}

class GarageScreen : public Screen {
 public:
  explicit GarageScreen(Context& context)
      : Screen(context, {.name = "garage", .turns_car = true}) {}

  void show() override {
    ui::Column rows(menu(), ui::LabelPlace::above);
    add_car_row(rows, context());
    rows.chooser("PAINT", context().preferences.practice.paint, paint_choices(), "Your own");
    add_track_row(rows, context());
    rows.space();
    const sim::CarSettings car = sim::parse_car(context().choice.car());
    if (car.board) {
      add_snowboard_figures(rows, *car.board);
    } else if (car.has_wheels()) {
      add_car_figures(rows, car);
    }
    if (!context().options.offline) {
      rows.button("Spend coins", [this] { connect_to_shop(context()); });
    }
    rows.back_button([this] { go_back(); });
    rows.paragraph("For offline races and time trials. In a rated race, all have the same car.");
    show_side_panel(rows, {"Garage"});
  }
};

}  // namespace

void open_garage(Context& context) {
  open<GarageScreen>(context);
}

}  // namespace hairpin::screens
