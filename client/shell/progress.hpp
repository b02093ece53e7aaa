#pragma once

#include <mutex>
#include <string>

namespace hairpin::shell {

/// How far some slow work has got. Safe on any thread.
class Progress {
 public:
  struct Step {
    std::string words;
    float share = 0;  ///< How much of the work was done before this step, 0 to 1.
  };

  void begin(std::string words, float share) {
    const std::lock_guard lock(mutex_);
    step_ = {std::move(words), share};
  }

  Step step() const {
    const std::lock_guard lock(mutex_);
    return step_;
  }

 private:
  mutable std::mutex mutex_;
  Step step_;
};

}  // namespace hairpin::shell
