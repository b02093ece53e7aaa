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
    show_waiting_card(menu(), "Finding a race",
                      context().choice.track().title + ". " + waiting_words(*estimate_),
                      std::nullopt, [this] { cancel(); });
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
