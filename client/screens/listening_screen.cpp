#include "client/input/control_capture.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// Waits for the player to work the control that they want to bind. It has no buttons, since any
/// press may be the one that they mean.
class ListeningScreen : public Screen {
 public:
  ListeningScreen(Context& context, input::Action action,
                  std::function<void(const input::Binding&)> on_control)
      : Screen(
            context,
            {.name = "listening", .input = shell::ScreenTraits::Input::raw, .is_transient = true}),
        action_(action),
        capture_(action),
        on_control_(std::move(on_control)) {}

  void show() override {
    constexpr float patience = 10;  // s
    const input::FrameInput& input = context().players.front().input;
    waited_ += input.seconds;
    ui::Column body(menu());
    body.paragraph(
        "Press a key or a button. Or move a stick, wheel, pedal or the mouse, or tilt the gamepad, "
        "as far as should be full, and bring it back to rest.",
        ui::white);
    body.space();
    body.custom(8, [this](const ui::Box& box) {
      ui::draw_meter(menu().canvas(), box, 1 - waited_ / patience);
    });
    ui::Column footer(menu());
    footer.paragraph("To cancel, wait or press Esc.");
    show_card(body, footer, {std::string(input::traits(action_).title), {}, 680});

    const std::optional<input::Binding> found = capture_.watch(input.readings, input.seconds);
    const bool is_cancelled = menu().asked_to_escape() || waited_ > patience;
    if (found && !is_cancelled) {
      on_control_(*found);
    }
    if (found || is_cancelled) {
      go_back();
    }
  }

 private:
  input::Action action_;
  input::ControlCapture capture_;
  std::function<void(const input::Binding&)> on_control_;
  float waited_ = 0;  ///< s
};

}  // namespace

void open_listening(Context& context, input::Action action,
                    const std::function<void(const input::Binding&)>& on_control) {
  open<ListeningScreen>(context, action, on_control);
}

}  // namespace hairpin::screens
