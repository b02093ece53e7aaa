#include "client/screens/flows/home.hpp"
#include "client/screens/parts/chat_rows.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// The group's chat, at the side of a race. Enter sends the line and goes back to driving.
class ChatScreen : public Screen {
 public:
  explicit ChatScreen(Context& context) : Screen(context, {.name = "chat", .is_playing = true}) {
    menu().focus_on(1);  // The field, which follows the lines.
  }

  void update() override {
    if (!is_in_group(context())) {
      close();
    }
  }

  void show() override {
    constexpr Vec2 size(400, 330);
    const ui::Canvas& canvas = menu().canvas();
    const ui::Box panel{canvas.size() - size - Vec2(24, 70), size};
    canvas.fill(panel, ui::ink.faded(0.9F), 12);
    ui::Column rows(menu());
    add_group_chat(rows, *context().groups, [this] { close(); });
    rows.show({panel.corner + 12.0F, panel.size - 24.0F});
    ui::draw_hint(canvas, "Nobody drives for you while you type   \u00B7   Esc: Back to the race");
    if (menu().asked_to_go_back()) {
      close();
    }
  }
};

}  // namespace

void open_chat(Context& context) {
  open<ChatScreen>(context);
}

}  // namespace hairpin::screens
