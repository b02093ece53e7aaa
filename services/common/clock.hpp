#pragma once

#include <chrono>
#include <cstdint>

namespace hairpin::services {

/// Milliseconds since 1970, UTC.
inline std::int64_t unix_milliseconds() {
  using namespace std::chrono;
  return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

}  // namespace hairpin::services
