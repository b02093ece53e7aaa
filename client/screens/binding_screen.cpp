#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// The controls of one action, and the tuning of the selected one.
class BindingScreen : public Screen {
 public:
  BindingScreen(Context& context, input::Action action)
      : Screen(context, {"binding"}), action_(action), bindings_(context.preferences.bindings) {}

  void show() override {
    const std::vector<input::Binding>& bound = bindings_[action_];
    selected_ = std::min(selected_, std::max<std::size_t>(bound.size(), 1) - 1);
    ui::Column rows(menu());
    rows.button("Add a control", [this] { listen(); });
    for (std::size_t index = 0; index < bound.size(); ++index) {
      const input::Control& control = bound[index].control;
      rows.item({input::title_of(control), control.device, {}, index == selected_}, [&, index] {
        selected_ = index;
        menu().focus_on(static_cast<int>(bound.size()) + 2);  // The first control of the card.
      });
    }
    rows.space();
    rows.back_button([this] { go_back(); });
    rows.space();
    rows.paragraph(notice_, ui::gold);
    const ui::Box panel = show_side_panel(rows, {std::string(input::traits(action_).title)});
    if (!bound.empty()) {
      show_tuning(panel);
    }
  }

 private:
  void show_tuning(const ui::Box& panel) {
    std::vector<input::Binding>& bound = bindings_[action_];
    input::Binding& binding = bound[selected_];
    ui::Column card(menu());
    card.custom(44, [&](const ui::Box& box) {
      menu().canvas().text(box.at(0, 0.2F), ui::Font::label, ui::muted, "TRY IT");
      ui::draw_meter(menu().canvas(), {box.at(0, 0.6F), {box.size.x, 12}},
                     binding.value(context().players.front().input.readings));
    });
    card.space();
    if (binding.control.is_axis()) {
      card.slider("DEAD ZONE", binding.dead_zone, {0, 0.4F});
      card.slider("CURVE", binding.curve, {0.5F, 2.5F, "{:.1f}", 1});
      card.toggle("INVERTED", binding.inverted);
      card.space();
      card.button("Calibrate", [this] { listen(); });
    } else if (input::traits(action_).gradual) {
      card.slider("TIME TO FULL", binding.ramp, {0, 1, "{:.2f} s", 1});
      card.space();
    }
    bool is_removed = false;
    card.button("Remove", [&] { is_removed = true; });
    show_side_card(card, panel, input::title_of(binding.control), binding.control.device);

    if (is_removed) {
      bound.erase(bound.begin() + static_cast<int>(selected_));
      menu().focus_on(0);
    } else if (binding.control.is_axis()) {
      tune_other_half(binding);
    }
  }

  /// Both halves of a stick or a wheel are tuned as one.
  void tune_other_half(const input::Binding& tuned) {
    const input::Action opposite = input::traits(action_).opposite;
    for (input::Binding& other : bindings_[opposite]) {
      if (opposite != action_ && other.control == tuned.control && other.rest == tuned.rest) {
        other = {other.control, other.rest,     other.full, tuned.dead_zone,
                 tuned.curve,   tuned.inverted, tuned.ramp};
      }
    }
  }

  void listen() {
    notice_.clear();
    open_listening(context(), action_, [this](const input::Binding& found) { bind(found); });
  }

  /// A control that was bound already keeps its tuning, and takes only its new travel.
  void bind(input::Binding found) {
    for (const input::Binding& old : bindings_[action_]) {
      if (old.control == found.control) {
        found = {old.control, found.rest, found.full, old.dead_zone, old.curve, false, old.ramp};
      }
    }
    for (const input::Action loser : bindings_.bind(action_, found)) {
      notice_ = fmt::format("{} is no longer bound to \"{}\".", input::title_of(found.control),
                            input::traits(loser).title);
    }
    selected_ = bindings_[action_].size() - 1;
  }

  input::Action action_;
  input::Bindings& bindings_;
  std::size_t selected_ = 0;
  std::string notice_;
};

}  // namespace

void open_binding(Context& context, input::Action action) {
  open<BindingScreen>(context, action);
}

}  // namespace hairpin::screens
