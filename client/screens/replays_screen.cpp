#include "client/screens/flows/replays.hpp"
#include "client/screens/flows/social.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/saved_replays.hpp"
#include "core/base/text.hpp"

namespace hairpin::screens {
namespace {

class ReplaysScreen : public Screen {
 public:
  explicit ReplaysScreen(Context& context) : Screen(context, {"replays"}) {}

  void show() override {
    ui::Column rows(menu());
    if (!context().options.offline) {
      rows.button("Your online races", [this] { open_profile(context()); });
      rows.button("Your protests", [this] { sign_in_and_open(context(), open_protests); });
    }
    rows.button("Open a file", [this] { offer_file(); });
    rows.back_button([this] { go_back(); });

    std::vector<ui::ListItem> items;
    items.reserve(replays_.size());
    for (const shell::SavedReplay& replay : replays_) {
      items.push_back({context().choice.title_of(replay.track), replay.when});
    }
    ui::Column card(menu());
    card.paragraph(
        items.empty() ? "There are none yet. Every race that you drive offline is kept here." : "");
    card.list(items, [this](int index) { watch_replay_file(context(), replays_[index].file); });

    // The card is shown first, so that the focus starts on the newest replay.
    const ui::Box box = draw_side_panel(rows, {"Replays"});
    show_side_card(card, box, "Your offline races");
    rows.show(box);
  }

 private:
  void offer_file() {
    open_form(context(), requests(),
              {"Open a replay",
               "Or drop its file on the window.",
               {{{"FILE", 1000}}},
               {{"Open", [this](const Form& filled) {
                   if (trimmed(filled.fields[0].value).empty()) {
                     throw Error("Type the path of the replay's file.");
                   }
                   watch_replay_file(context(), trimmed(filled.fields[0].value));
                 }}}});
  }

  std::vector<shell::SavedReplay> replays_ = shell::saved_replays();
};

}  // namespace

void open_replays(Context& context) {
  open<ReplaysScreen>(context);
}

}  // namespace hairpin::screens
