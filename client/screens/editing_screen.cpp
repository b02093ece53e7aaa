#include "client/screens/parts/choice_rows.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/editor_process.hpp"
#include "client/shell/own_tracks.hpp"

namespace hairpin::screens {
namespace {

/// Stands in the game's window while the editor is open in its own. It has no controls, because a
/// gamepad that drives in the editor reaches this window too.
class EditingScreen : public Screen {
 public:
  EditingScreen(Context& context, std::filesystem::path folder)
      : Screen(context, {.name = "editing", .input = shell::ScreenTraits::Input::raw}),
        folder_(std::move(folder)) {
    context.settings.save();  // The editor reads them.
    editor_.emplace(folder_, context.options.offline ? "" : context.server.url(), context.options);
  }

  void update() override {
    if (!editor_ || !editor_->has_ended()) {
      return;
    }
    const std::string failure = editor_->failure();
    editor_.reset();
    tasks().start([this, failure, folder = folder_](const auto&) -> shell::Tasks::Continuation {
      std::optional<shell::TrackChoice> saved;
      try {
        saved = shell::own_choice_in(folder);
      } catch (const Error&) {
        // A new track was never saved, or the editor has already said what is wrong.
      }
      return [this, failure, saved] { come_back(saved, failure); };
    });
  }

  void show() override {
    ui::Column body(menu());
    body.paragraph(
        "It has a window of its own. Close that window, or press Ctrl+Q in it, to come back here.");
    show_card(body, ui::Column(menu()), {"The editor is open"});
  }

 private:
  void come_back(const std::optional<shell::TrackChoice>& saved, const std::string& failure) {
    close();
    context().server.refresh();  // The track may have been published.
    if (!failure.empty()) {
      open_problem(context(), failure, {});
    } else if (saved) {
      choose_own_track(context(), *saved);
    }
  }

  std::filesystem::path folder_;
  std::optional<shell::EditorProcess> editor_;
};

}  // namespace

void open_editor(Context& context, const std::filesystem::path& folder) {
  open<EditingScreen>(context, folder);
}

}  // namespace hairpin::screens
