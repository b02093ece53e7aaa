#include "platform/limits.hpp"

#include <algorithm>

#include <sys/resource.h>
#include <unistd.h>

#include "core/base/error.hpp"
#include "platform/descriptor.hpp"

namespace hairpin::platform {
namespace {

void set_limit(int resource, const rlimit& limit) {
  if (::setrlimit(resource, &limit) != 0) {
    throw Error("Cannot set its own limits: {}.", last_system_error());
  }
}

}  // namespace

void raise_descriptor_limit() {
  if (rlimit limit{}; ::getrlimit(RLIMIT_NOFILE, &limit) == 0) {
    limit.rlim_cur = std::min<rlim_t>(limit.rlim_max, std::max<rlim_t>(limit.rlim_cur, 65536));
    ::setrlimit(RLIMIT_NOFILE, &limit);
  }
}

void lower_priority(int niceness) {
  ::setpriority(PRIO_PROCESS, ::gettid(), niceness);
}

void cap_resources(int cpu_seconds, std::size_t memory_bytes) {
  const auto seconds = static_cast<rlim_t>(cpu_seconds);
  set_limit(RLIMIT_CORE, {0, 0});
  // The soft limit ends the process with a signal of its own, which tells the parent the cause.
  set_limit(RLIMIT_CPU, {seconds, seconds + 1});
  set_limit(RLIMIT_DATA, {memory_bytes, memory_bytes});
}

}  // namespace hairpin::platform
