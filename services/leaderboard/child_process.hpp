#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "platform/memory_file.hpp"
#include "platform/process.hpp"

namespace hairpin::leaderboard {

struct ChildOutcome {
  std::string output = {};
  platform::ExitStatus status = {.code = -1};
  bool was_stopped = false;  ///< Whether it was killed because `keep_waiting` returned false.
};

/// Runs a program with `input` as its standard input, and none of this process's secrets or
/// descriptors. It is killed once `keep_waiting`, which is asked often, says no or throws. Throws
/// Error if it cannot start.
ChildOutcome run_child(const std::filesystem::path& program, std::vector<std::string> arguments,
                       const platform::MemoryFile& input,
                       const std::function<bool()>& keep_waiting);

}  // namespace hairpin::leaderboard
