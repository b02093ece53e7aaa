#include "client/editor/ui/notices.hpp"

#include <stdexcept>

#include <fmt/core.h>

namespace hairpin::editor {

void Notices::show(std::string words, bool is_problem) {
  text_ = std::move(words);
  is_problem_ = is_problem;
  narrate(is_problem ? "Problem" : "Notice", text_);
}

void Notices::narrate(std::string_view kind, std::string_view words) {
  ++count_;
  if (narrates_) {
    fmt::print(stderr, "{}: {}\n", kind, words);
  }
}

bool Notices::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const std::runtime_error& error) {
    show(error.what(), true);
    return false;
  }
}

}  // namespace hairpin::editor
