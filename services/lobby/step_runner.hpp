#pragma once

#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace hairpin::lobby {

/// Takes groups' steps in the background, so that a slow step holds up only its own group. One
/// thread serves them all while it keeps up. A group never has two steps at once.
class StepRunner {
 public:
  using Step = std::function<void(const std::string& code)>;

  explicit StepRunner(Step step) : step_(std::move(step)) {}
  StepRunner(const StepRunner&) = delete;
  StepRunner& operator=(const StepRunner&) = delete;
  ~StepRunner();  ///< Waits for the steps that have begun, and drops the rest.

  /// Queues a step for each of these groups that has none under way. Each step that is still
  /// waiting from the last call gets a thread of its own. Then throws what a step has thrown since
  /// that call, if any has.
  void run(const std::vector<std::string>& codes);

 private:
  std::optional<std::string> take_waiting();
  void take_steps();

  Step step_;
  std::mutex mutex_;
  std::deque<std::string> waiting_;
  std::set<std::string> under_way_;  ///< Waiting, or begun.
  std::exception_ptr failure_;
  std::vector<std::future<void>> threads_;
};

}  // namespace hairpin::lobby
