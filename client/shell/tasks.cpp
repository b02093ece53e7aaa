#include "client/shell/tasks.hpp"

#include <algorithm>

#include "transport/cancellation.hpp"

namespace hairpin::shell {

bool Tasks::Task::has_ended() const {
  return continuation.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void Tasks::start(std::function<Continuation(const std::stop_token&)> work) {
  const auto run = [work = std::move(work)](const std::stop_token& stop) {
    const transport::CancelScope scope(stop);
    return work(stop);
  };
  running_.push_back({stop_.get_token(), std::async(std::launch::async, run, stop_.get_token())});
}

void Tasks::abandon() {
  stop_.request_stop();
  stop_ = {};
}

void Tasks::finish_one() {
  const auto task = std::ranges::find_if(running_, &Task::has_ended);
  if (task == running_.end()) {
    return;
  }
  Task ended = std::move(*task);
  running_.erase(task);
  if (!ended.stop.stop_requested()) {
    ended.continuation.get()();
  }
}

bool Tasks::threads_have_ended() const {
  return std::ranges::all_of(running_, &Task::has_ended);
}

}  // namespace hairpin::shell
