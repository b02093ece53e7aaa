#include "client/screens/flows/home.hpp"
#include "client/screens/flows/loading.hpp"
#include "client/screens/parts/waiting.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

class LoadingScreen : public Screen {
 public:
  LoadingScreen(Context& context, const Retry& retry, Loading::Start start)
      : Screen(context, {.name = "loading", .is_transient = true}),
        loading_(context, tasks(), retry),
        start_(std::move(start)) {}

  /// The work starts here, and not in the constructor, so that a failure counts as this screen's.
  void update() override {
    if (start_) {
      std::exchange(start_, {})(loading_);
    }
  }

  void show() override {
    const shell::Progress::Step step = loading_.step();
    show_waiting_card(menu(), "Loading", step.words.empty() ? " " : step.words, step.share,
                      [this] { cancel(); });
  }

  Retry retry() const override { return loading_.retry(); }

 private:
  void cancel() {
    go_back();
    context().race.give_up_seat();
    refresh_menus(context());
  }

  Loading loading_;
  Loading::Start start_;
};

}  // namespace

void open_loading(Context& context, const Retry& retry, const Loading::Start& start) {
  open<LoadingScreen>(context, retry, start);
}

}  // namespace hairpin::screens
