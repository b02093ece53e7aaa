#pragma once

#include <functional>

#include "services/common/refusal.hpp"

namespace hairpin::test {

/// The message with which `action` is refused as unavailable, or empty if it succeeds. Any other
/// failure goes on up.
inline std::string why_unavailable(const std::function<void()>& action) {
  try {
    action();
    return {};
  } catch (const services::Refusal& refusal) {
    if (refusal.reason() != services::Reason::unavailable) {
      throw;
    }
    return refusal.what();
  }
}

}  // namespace hairpin::test
