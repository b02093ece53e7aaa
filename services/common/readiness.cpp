#include "services/common/readiness.hpp"

#include "services/common/migrations.hpp"

namespace hairpin::services {

using namespace std::chrono_literals;

Readiness::Readiness(const std::function<void()>& check)
    : worker_(
          "The check of readiness", 200ms,
          [this, check] {
            const auto note = [this](const std::string& why_not) {
              const std::lock_guard lock(mutex_);
              why_not_ = why_not;
              checked_at_ = Clock::now();
            };
            try {
              if (!draining_) {
                check();
              }
              note({});
            } catch (const std::exception& error) {
              note(error.what());
              const std::lock_guard lock(mutex_);
              fatal_ = dynamic_cast<const ForeignSchema*>(&error) != nullptr
                           ? std::current_exception()
                           : fatal_;
              throw;
            }
          },
          400ms) {}

std::string Readiness::why_not() const {
  const std::lock_guard lock(mutex_);
  if (draining_) {
    return "It is draining.";
  }
  return why_not_.empty() && Clock::now() > checked_at_ + 3s
             ? "Something that it needs is not answering."
             : why_not_;
}

void Readiness::raise_if_fatal() const {
  const std::lock_guard lock(mutex_);
  if (fatal_) {
    std::rethrow_exception(fatal_);
  }
}

}  // namespace hairpin::services
