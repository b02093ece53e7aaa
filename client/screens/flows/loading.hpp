#pragma once

#include "client/shell/context.hpp"

namespace hairpin::screens {

/// The steps of some slow work, which the player waits for behind the loading screen. Each step
/// runs on another thread, and its continuation starts the next one or opens a screen. Cancelling
/// the screen cancels the steps, and a step that throws leads to the problem screen.
class Loading {
 public:
  using Continuation = shell::Tasks::Continuation;
  using Start = std::function<void(Loading&)>;

  Loading(shell::Context& context, shell::Tasks& tasks, shell::Retry retry)
      : context_(context), tasks_(tasks), retry_(std::move(retry)) {}

  shell::Context& context() const { return context_; }
  /// Starts the whole work again.
  const shell::Retry& retry() const { return retry_; }
  shell::Progress::Step step() const { return progress_->step(); }

  /// `work` must hold copies of all that it reads.
  void run(const std::function<Continuation(shell::Progress&)>& work);
  void sign_in(const std::function<void(const api::Credentials&)>& then);
  /// When `then` is called, the backdrop has the chosen track.
  void load_chosen_track(bool reversed, const Continuation& then);

 private:
  shell::Context& context_;
  shell::Tasks& tasks_;
  shell::Retry retry_;
  std::shared_ptr<shell::Progress> progress_ = std::make_shared<shell::Progress>();
};

/// Opens the loading screen, which calls `start` in its first frame.
void open_loading(shell::Context& context, const shell::Retry& retry, const Loading::Start& start);

}  // namespace hairpin::screens
