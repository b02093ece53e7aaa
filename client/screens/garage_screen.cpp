#include "client/present/presenters.hpp"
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

void add_sheet(ui::Column& rows, const shell::RaceChoice& choice) {
  const auto describe = present::presenter_traits(choice.mode().name).garage_sheet;
  // The command line may have named a car that is for another mode.
  if (describe == nullptr || !choice.mode().accepts(*choice.car())) {
    return;
  }
  const present::GarageSheet sheet = describe(*choice.car());
  for (const present::GarageFigure& figure : sheet.figures) {
    add_gauge(rows, figure.label, figure.value, figure.share);
  }
  rows.paragraph(sheet.summary, ui::white);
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
    add_sheet(rows, context().choice);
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
