#include "services/leaderboard/child_process.hpp"

#include <thread>

namespace hairpin::leaderboard {

ChildOutcome run_child(const std::filesystem::path& program, std::vector<std::string> arguments,
                       const platform::MemoryFile& input,
                       const std::function<bool()>& keep_waiting) {
  const platform::MemoryFile output;
  arguments.insert(arguments.begin(), program.string());
  platform::Command command{.arguments = std::move(arguments),
                            .input = input.descriptor(),
                            .output = output.descriptor()};
  // The other variables may hold secrets.
  std::erase_if(command.environment,
                [](const auto& variable) { return variable.first != "HAIRPIN_SHARE"; });
  platform::Process child(command);
  while (!child.status()) {
    if (!keep_waiting()) {
      return {.was_stopped = true};
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return {.output = output.contents(), .status = child.wait()};
}

}  // namespace hairpin::leaderboard
