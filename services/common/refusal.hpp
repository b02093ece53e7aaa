#pragma once

#include "core/base/error.hpp"

namespace hairpin::services {

/// Why a request was not served. Each has one gRPC status and one HTTP status.
enum class Reason {
  invalid,
  unauthenticated,
  forbidden,
  not_found,
  not_allowed,  ///< The route does not take this HTTP method.
  conflict,
  too_large,
  too_many,
  full,
  unavailable
};

/// An Error whose message the caller may see. Any other exception is logged, and reported as an
/// internal error.
class Refusal : public Error {
 public:
  template <class... Args>
  Refusal(Reason reason, fmt::format_string<Args...> format, Args&&... args)
      : Error(format, std::forward<Args>(args)...), reason_(reason) {}

  Reason reason() const { return reason_; }

 private:
  Reason reason_;
};

/// The refusal of a request that is past a rate limit.
class TooMany : public Refusal {
 public:
  TooMany(std::string_view what, int wait_seconds)
      : Refusal(Reason::too_many, "Too many {}. Try again in {} s.", what, wait_seconds),
        wait_seconds_(wait_seconds) {}

  int wait_seconds() const { return wait_seconds_; }

 private:
  int wait_seconds_;
};

/// Runs `read`, which parses a caller's input, and turns any Error into a Refusal for an invalid
/// request.
auto from_caller(auto read) {
  try {
    return read();
  } catch (const Refusal&) {
    throw;
  } catch (const Error& error) {
    throw Refusal(Reason::invalid, "{}", error.what());
  }
}

}  // namespace hairpin::services
