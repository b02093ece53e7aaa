#include "client/screens/flows/home.hpp"
#include "client/screens/flows/online.hpp"
#include "client/screens/parts/waiting.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// Waits for an online race. Closing it gives up the player's place in the queue.
class QueueScreen : public Screen {
 public:
  QueueScreen(Context& context, Retry retry, const FindMatch& find,
              const std::function<void(const api::Match&)>& on_match)
      : Screen(context, {.name = "queue", .is_transient = true}), retry_(std::move(retry)) {
    tasks().start(
        [=, estimate = estimate_](const std::stop_token& stop) -> shell::Tasks::Continuation {
          return [=, match = find(*estimate, stop)] {
            if (match) {
              on_match(*match);
            }
          };
        });
  }

  void show() override {
    ui::Column body(menu());
    body.paragraph(context().choice.track().title + ". " + waiting_words(*estimate_));
    add_waiting(body);
    ui::Column footer(menu());
    footer.button("Cancel", [this] { cancel(); });
    show_card(body, footer, {"Finding a race", {}, 620});
    if (menu().asked_to_go_back()) {
      cancel();
    }
  }

  Retry retry() const override { return retry_; }

 private:
  void cancel() {
    go_back();
    refresh_menus(context());
  }

  Retry retry_;
  std::shared_ptr<std::atomic<double>> estimate_ = std::make_shared<std::atomic<double>>(0);  ///< s
};

}  // namespace

void open_queue(Context& context, const Retry& retry, const FindMatch& find,
                const std::function<void(const api::Match&)>& on_match) {
  open<QueueScreen>(context, retry, find, on_match);
}

}  // namespace hairpin::screens
