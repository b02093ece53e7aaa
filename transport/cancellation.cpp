#include "transport/cancellation.hpp"

#include <condition_variable>
#include <mutex>

namespace hairpin::transport {
namespace {

std::stop_token& thread_token() {
  thread_local std::stop_token token;
  return token;
}

}  // namespace

CancelScope::CancelScope(std::stop_token stop)
    : outer_(std::exchange(thread_token(), std::move(stop))) {}

CancelScope::~CancelScope() {
  thread_token() = outer_;
}

std::stop_token cancel_token() {
  return thread_token();
}

void throw_if_cancelled() {
  if (thread_token().stop_requested()) {
    throw Cancelled();
  }
}

void cancellable_sleep(std::chrono::milliseconds duration) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, cancel_token(), duration, [] { return false; });
  throw_if_cancelled();
}

}  // namespace hairpin::transport
