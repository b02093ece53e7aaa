#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace hairpin::editor {

/// What the editor tells its user: one notice on the screen and, with --narrate, a line on standard
/// error for each thing that happens.
class Notices {
 public:
  explicit Notices(bool narrates) : narrates_(narrates) {}

  void show(std::string words, bool is_problem = false);
  void clear() { text_.clear(); }
  void narrate(std::string_view kind, std::string_view words);

  /// Runs `action`. If that throws, this shows the error and returns false.
  bool attempt(const std::function<void()>& action);

  const std::string& text() const { return text_; }
  bool is_problem() const { return is_problem_ && !text_.empty(); }
  /// How many things have happened. The window draws a frame when this changes.
  int count() const { return count_; }

 private:
  bool narrates_;
  std::string text_;
  bool is_problem_ = false;
  int count_ = 0;
};

}  // namespace hairpin::editor
