#include "client/shell/request_queue.hpp"

#include <thread>

namespace hairpin::shell {

void RequestQueue::ask(Work work) {
  notice.clear();
  newest_success_ = std::make_shared<bool>(false);
  waiting_.push_back({std::move(work), newest_success_});
  start_next();
}

void RequestQueue::update() {
  try {
    tasks_.finish_one();
  } catch (const std::exception& error) {
    notice = error.what();
    running_ = false;
  }
  start_next();
}

void RequestQueue::finish_within(std::chrono::milliseconds limit) {
  const auto deadline = std::chrono::steady_clock::now() + limit;
  while (busy() && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    update();
  }
}

void RequestQueue::cancel() {
  waiting_.clear();
  tasks_.abandon();
  running_ = false;
}

void RequestQueue::start_next() {
  if (running_ || waiting_.empty()) {
    return;
  }
  running_ = true;
  tasks_.start([this, request = std::move(waiting_.front())](const auto&) -> Tasks::Continuation {
    return [this, continuation = request.work(), success = request.success] {
      running_ = false;
      *success = true;
      continuation();
    };
  });
  waiting_.pop_front();
}

}  // namespace hairpin::shell
