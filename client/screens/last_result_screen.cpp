#include "client/screens/flows/home.hpp"
#include "client/screens/parts/result_rows.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// A room's latest result, and the standings of its weekend.
class LastResultScreen : public Screen {
 public:
  explicit LastResultScreen(Context& context) : Screen(context, {"last result"}) {}

  void update() override {
    if (!is_in_room(context())) {
      close();
    }
  }

  void show() override {
    ui::Column result(menu());
    add_last_result(result, context());
    ui::Column standings(menu());
    add_standings(standings, *context().groups);
    ui::Column body(menu());
    add_with_side(body, result, standings);
    ui::Column footer(menu());
    footer.back_button([this] { close(); });
    show_card(body, footer,
              {.heading = "Last result",
               .least_width = standings.empty() ? 820.0F : 1180.0F,
               .footer_first = true});
  }
};

}  // namespace

void open_last_result(Context& context) {
  open<LastResultScreen>(context);
}

}  // namespace hairpin::screens
