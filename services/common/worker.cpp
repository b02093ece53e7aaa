#include "services/common/worker.hpp"

#include <condition_variable>
#include <mutex>

#include <spdlog/spdlog.h>

namespace hairpin::services {

Worker::Worker(std::string name, std::chrono::milliseconds pause,
               std::function<void(const std::stop_token&)> task,
               std::chrono::milliseconds longest_backoff)
    : thread_([name = std::move(name), pause, longest_backoff,
               task = std::move(task)](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleeper;
        std::string failure;
        auto wait = pause;
        while (!stop.stop_requested()) {
          try {
            task(stop);
            if (!std::exchange(failure, {}).empty()) {
              spdlog::info("{} works again.", name);
            }
            wait = pause;
          } catch (const std::exception& error) {
            if (std::exchange(failure, error.what()) != error.what()) {
              spdlog::warn("{} failed, and will be tried again: {}", name, failure);
            }
            wait = std::max(pause, std::min(2 * wait, longest_backoff));
          }
          sleeper.wait_for(lock, stop, wait, [] { return false; });
        }
      }) {}

}  // namespace hairpin::services
