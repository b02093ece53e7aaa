#include "services/lobby/step_runner.hpp"

#include <algorithm>
#include <utility>

namespace hairpin::lobby {

StepRunner::~StepRunner() {
  {
    const std::lock_guard lock(mutex_);
    waiting_.clear();
  }
  threads_.clear();
}

void StepRunner::run(const std::vector<std::string>& codes) {
  constexpr std::size_t most_threads = 256;
  std::erase_if(threads_, [](const std::future<void>& thread) {
    return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  const std::lock_guard lock(mutex_);
  const std::size_t held_up = waiting_.size();
  for (const std::string& code : codes) {
    if (under_way_.insert(code).second) {
      waiting_.push_back(code);
    }
  }
  const std::size_t wanted = threads_.size() + std::min(held_up + 1, waiting_.size());
  while (threads_.size() < std::min(wanted, most_threads)) {
    threads_.push_back(std::async(std::launch::async, [this] { take_steps(); }));
  }
  if (failure_) {
    std::rethrow_exception(std::exchange(failure_, nullptr));
  }
}

std::optional<std::string> StepRunner::take_waiting() {
  const std::lock_guard lock(mutex_);
  if (waiting_.empty()) {
    return std::nullopt;
  }
  std::string code = std::move(waiting_.front());
  waiting_.pop_front();
  return code;
}

void StepRunner::take_steps() {
  while (const std::optional<std::string> code = take_waiting()) {
    std::exception_ptr failure;
    try {
      step_(*code);
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    under_way_.erase(*code);
    if (failure) {
      failure_ = std::move(failure);
    }
  }
}

}  // namespace hairpin::lobby
