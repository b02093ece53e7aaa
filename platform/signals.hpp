#pragma once

// The requests to stop that this process receives.

#include <chrono>
#include <optional>

#include "platform/process.hpp"

namespace hairpin::platform {

/// Keeps Ctrl-C and SIGTERM from ending this process, so that it can wait for them and stop in good
/// order. Also turns a write to a closed socket into an error. Call it before any thread starts.
void hold_stop_signals();

/// Makes a closed terminal count as a request to stop too, unless the process runs under `nohup`.
/// Call it before any thread starts.
void hold_hang_up_signal();

/// Returns the next request to stop, or nothing if none comes within `limit`.
std::optional<StopSignal> wait_for_stop_signal(std::chrono::milliseconds limit);

}  // namespace hairpin::platform
