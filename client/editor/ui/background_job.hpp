#pragma once

#include <memory>
#include <stop_token>

#include "authoring/check/check.hpp"
#include "client/shell/progress.hpp"
#include "client/shell/tasks.hpp"

namespace hairpin::editor {

/// Slow work that runs on another thread, reports its progress and can be cancelled.
class BackgroundJob {
 public:
  /// Runs on the other thread, and returns what is left to do on the window's. The function that it
  /// reports progress to throws once the job is cancelled.
  using Work = std::function<shell::Tasks::Continuation(const check::Progress&)>;

  BackgroundJob() = default;
  BackgroundJob(const BackgroundJob&) = delete;
  BackgroundJob& operator=(const BackgroundJob&) = delete;
  ~BackgroundJob() { cancel(); }

  void start(const std::string& title, Work work);
  void cancel() { stop_.request_stop(); }
  /// If the work has ended, runs its continuation or throws what it threw.
  void poll() { tasks_.finish_one(); }

  /// What the work last said that it was doing.
  std::string progress() const { return progress_->step().words; }

 private:
  std::shared_ptr<shell::Progress> progress_ = std::make_shared<shell::Progress>();
  std::stop_source stop_;
  shell::Tasks tasks_;
};

}  // namespace hairpin::editor
