#include "client/screens/screens.hpp"
#include "client/shell/links.hpp"

namespace hairpin::screens {
namespace {

/// Shows a new recovery code. It is kept nowhere, so only its button closes it, and Esc does not.
class RecoveryCodeScreen : public Screen {
 public:
  RecoveryCodeScreen(Context& context, std::string code)
      : Screen(context, {"recovery code"}), code_(std::move(code)) {}

  void show() override {
    ui::Column body(menu());
    body.paragraph(
        "If you lose your password, this code sets a new one. Write it down, and keep it secret. "
        "It is shown only this once, and no earlier code works now.");
    body.custom(72, [this](const ui::Box& box) {
      const ui::Canvas& canvas = menu().canvas();
      canvas.fill(box, ui::white.faded(0.08F));
      canvas.text(box.at(0.5F, 0.5F), ui::Font::heading, ui::white, code_, ui::Align::centre,
                  box.size.x - 32);
      if (ui::outline(menu(), box, "Recovery code: " + code_)) {
        copy();
      }
    });
    ui::Column footer(menu());
    footer.buttons({{"Copy it", [this] { copy(); }}, {"I have saved it", [this] { close(); }}});
    show_card(body, footer, {.heading = "Your recovery code", .least_width = 820});
    ui::draw_hint(menu().canvas(), notice_);
    if (menu().asked_to_go_back()) {
      menu().focus_on(2);
    }
  }

 private:
  /// A failure must not close the screen.
  void copy() {
    try {
      shell::copy_to_clipboard(code_);
      notice_ = "Copied.";
    } catch (const Error& error) {
      notice_ = error.what();
    }
  }

  std::string code_;
  std::string notice_;
};

}  // namespace

void open_recovery_code(Context& context, const std::string& code) {
  open<RecoveryCodeScreen>(context, code);
}

}  // namespace hairpin::screens
