#pragma once

// How much of the machine this process may use.

#include <cstddef>

namespace hairpin::platform {

/// Lets this process and its children open 65,536 descriptors, or as many as the system allows.
void raise_descriptor_limit();

/// Makes the calling thread, and any that it starts later, give way to others. `niceness` is from 1
/// to 19, and a higher one gives way more.
void lower_priority(int niceness);

/// From now on the system ends this process once it has used `cpu_seconds`, refuses it memory past
/// `memory_bytes`, and writes no core dump of it. Throws Error.
void cap_resources(int cpu_seconds, std::size_t memory_bytes);

}  // namespace hairpin::platform
