#pragma once

// Cancels whatever a thread is waiting for on the network. The stop token belongs to the thread
// instead of being a parameter, so that no call can forget to pass it.

#include <chrono>
#include <stop_token>

#include "core/base/error.hpp"

namespace hairpin::transport {

class Cancelled : public Error {
 public:
  Cancelled() : Error("That was called off.") {}
};

/// While it lives, this thread's look-ups, HTTP calls and WebSocket calls throw Cancelled as soon
/// as `stop` is requested. The innermost scope counts.
class CancelScope {
 public:
  explicit CancelScope(std::stop_token stop);
  CancelScope(const CancelScope&) = delete;
  CancelScope& operator=(const CancelScope&) = delete;
  ~CancelScope();

 private:
  std::stop_token outer_;
};

/// Returns the token of this thread's CancelScope. Outside any scope, the token never stops.
std::stop_token cancel_token();

void throw_if_cancelled();

/// Throws Cancelled as soon as this thread's scope is stopped.
void cancellable_sleep(std::chrono::milliseconds duration);

}  // namespace hairpin::transport
