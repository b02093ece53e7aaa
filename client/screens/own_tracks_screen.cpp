#include "client/screens/parts/waiting.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/own_tracks.hpp"
#include "client/shell/track_search.hpp"
#include "core/base/slug.hpp"

namespace hairpin::screens {
namespace {

/// Lists the player's tracks, to open one in the editor.
class OwnTracksScreen : public Screen {
 public:
  explicit OwnTracksScreen(Context& context) : Screen(context, {"own-tracks"}) {}

  void appear() override {
    requests().cancel();
    requests().ask([this]() -> shell::Tasks::Continuation {
      return [this, tracks = shell::own_choices()] { tracks_ = tracks; };
    });
  }

  void show() override {
    ui::Column rows(menu());
    rows.button("New track", [this] { offer_new(); });
    rows.button("Import a file", [this] { open_import(context()); });
    rows.back_button([this] { go_back(); });
    rows.space();
    rows.paragraph(
        "The editor opens in its own window, and needs a mouse and a keyboard. You can race what "
        "you save offline, and publish it from the editor.");
    const ui::Box panel = show_side_panel(rows, {"Editor"});

    std::vector<ui::ListItem> items;
    items.reserve(tracks_.size());
    for (const shell::TrackChoice& track : tracks_) {
      items.push_back(
          {track.title, track.events.empty() ? "Damaged" : shell::game_title(track.event({}))});
    }
    ui::Column card(menu());
    if (items.empty()) {
      requests().busy() ? add_waiting(card)
                        : card.paragraph("There are none yet. Start one, or import a file.");
    }
    card.list(items, [this](int index) { open_editor(context(), tracks_[index].folder); });
    show_side_card(card, panel, "Your tracks");
  }

 private:
  void offer_new() {
    open_form(context(), requests(),
              {"New track",
               "It starts as empty land, on which you draw a road or lay out a course.",
               {{{"NAME", max_slug_characters}}},
               {{"Open the editor", [this](const Form& filled) {
                   const std::string& name = filled.fields[0].value;
                   if (slug_of(name).empty()) {
                     throw Error("A track's name needs a letter or a digit.");
                   }
                   open_editor(context(), shell::new_own_folder(name, context().choice.tracks()));
                 }}}});
  }

  std::vector<shell::TrackChoice> tracks_;
};

}  // namespace

void open_own_tracks(Context& context) {
  open<OwnTracksScreen>(context);
}

}  // namespace hairpin::screens
