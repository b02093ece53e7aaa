#include "client/screens/parts/waiting.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

class FormScreen : public Screen {
 public:
  FormScreen(Context& context, shell::RequestQueue& queue, Form form)
      : Screen(context, {.name = "form", .is_transient = true}),
        queue_(queue),
        form_(std::move(form)) {
    queue_.notice = form_.warning;
  }

  void update() override {
    if (success_ && *success_) {
      close();
    }
  }

  void show() override {
    ui::Column body(menu());
    body.paragraph(form_.words);
    for (Form::Field& field : form_.fields) {
      if (field.choices.empty()) {
        body.text_field(field.look, field.value);
      } else {
        body.chooser<std::string>(field.look.label, field.value, field.choices, "Choose one");
      }
    }
    body.space();
    add_request_status(body, queue_);
    if (!queue_.busy() && queue_.notice.empty()) {
      body.space(waiting_height);  // The buttons then hold still when a request starts.
    }

    std::vector<ui::Button> buttons;
    buttons.reserve(form_.choices.size() + 1);
    for (const Form::Choice& choice : form_.choices) {
      buttons.push_back({choice.label, [&] { choose(choice); }});
    }
    buttons.push_back({form_.choices.empty() ? "Close" : "Cancel", [this] { cancel(); }});
    ui::Column footer(menu());
    footer.buttons(buttons);
    show_card(body, footer, {form_.heading});
    if (menu().asked_to_go_back()) {
      cancel();
    }
  }

 private:
  void choose(const Form::Choice& choice) {
    if (queue_.busy()) {
      return;
    }
    const auto earlier = queue_.newest_success();
    try {
      choice.action(form_);
    } catch (const Error& refusal) {
      queue_.notice = refusal.what();
      return;
    }
    if (queue_.newest_success() == earlier) {
      close();
    } else {
      success_ = queue_.newest_success();
    }
  }

  void cancel() {
    queue_.notice.clear();
    close();
  }

  shell::RequestQueue& queue_;
  Form form_;
  std::shared_ptr<const bool> success_;  ///< Of the request that a choice has made.
};

}  // namespace

void open_form(Context& context, shell::RequestQueue& requests, Form form) {
  open<FormScreen>(context, requests, std::move(form));
}

}  // namespace hairpin::screens
