#include "platform/signals.hpp"

#include <csignal>
#include <initializer_list>

namespace hairpin::platform {
namespace {

sigset_t set_of(std::initializer_list<int> numbers) {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int number : numbers) {
    sigaddset(&signals, number);
  }
  return signals;
}

void block(std::initializer_list<int> numbers) {
  const sigset_t signals = set_of(numbers);
  ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

}  // namespace

void hold_stop_signals() {
  block({SIGINT, SIGTERM});
  std::signal(SIGINT, SIG_DFL);  // A shell starts background jobs with it ignored.
  std::signal(SIGPIPE, SIG_IGN);
}

void hold_hang_up_signal() {
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) {
    block({SIGHUP});
    std::signal(SIGHUP, SIG_DFL);
  }
}

std::optional<StopSignal> wait_for_stop_signal(std::chrono::milliseconds limit) {
  sigset_t blocked;
  ::pthread_sigmask(SIG_BLOCK, nullptr, &blocked);
  sigset_t signals = set_of({SIGINT, SIGTERM, SIGHUP});
  ::sigandset(&signals, &signals, &blocked);
  const timespec wait{limit.count() / 1000, limit.count() % 1000 * 1'000'000};
  const int received = ::sigtimedwait(&signals, nullptr, &wait);
  if (received <= 0) {
    return std::nullopt;
  }
  return received == SIGINT ? StopSignal::interrupt : StopSignal::terminate;
}

}  // namespace hairpin::platform
