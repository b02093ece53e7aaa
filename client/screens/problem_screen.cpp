#include "client/screens/flows/home.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// Says what went wrong. With no `retry` it is only a notice.
class ProblemScreen : public Screen {
 public:
  ProblemScreen(Context& context, std::string words, std::optional<Retry> retry)
      : Screen(context, {.name = "problem", .is_transient = true}),
        words_(std::move(words)),
        retry_(std::move(retry)) {}

  void show() override {
    std::vector<ui::Button> buttons;
    if (retry_) {
      buttons.push_back(
          {"Try again", [this] { retry_->action ? retry_->action() : go_home(context()); }});
    }
    if (retry_ && retry_->is_online && !is_in_group(context())) {
      buttons.push_back({"Race offline", [this] { go_by_way_of_home(open_offline); }});
      buttons.push_back({"Server", [this] { go_by_way_of_home(open_server); }});
    }
    buttons.push_back({retry_ ? "Back" : "Go on", [this] { go_back(); }});

    ui::Column body(menu());
    body.paragraph(words_, ui::white);
    body.space();
    ui::Column footer(menu());
    footer.buttons(buttons);
    show_card(body, footer, {retry_ ? "That did not work" : "Some settings were reset", {}, 760});
    if (menu().asked_to_go_back()) {
      go_back();
    }
  }

 private:
  void go_by_way_of_home(void (*open_screen)(Context&)) {
    go_home(context());
    open_screen(context());
  }

  std::string words_;
  std::optional<Retry> retry_;
};

}  // namespace

void open_problem(Context& context, const std::string& words, const Retry& retry) {
  open<ProblemScreen>(context, words, retry);
}

void open_settings_notice(Context& context) {
  open<ProblemScreen>(context, context.settings.notice(), std::nullopt);
}

}  // namespace hairpin::screens
