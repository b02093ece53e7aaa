#include "client/ui/action_queue.hpp"

#include <algorithm>

namespace hairpin::ui {

void ActionQueue::push(input::MenuAction action) {
  using Kind = input::MenuAction::Kind;
  const bool repeats = !actions_.empty() && actions_.back().kind == action.kind;
  if (repeats && action.kind == Kind::point) {
    actions_.back() = std::move(action);
  } else if (repeats && action.kind == Kind::type) {
    actions_.back().text += action.text;
  } else {
    actions_.push_back(std::move(action));
  }
}

std::optional<input::MenuAction> ActionQueue::take() {
  if (actions_.empty()) {
    return std::nullopt;
  }
  input::MenuAction oldest = std::move(actions_.front());
  actions_.pop_front();
  return oldest;
}

void ActionQueue::drop_backlog() {
  if (actions_.empty()) {
    return;
  }
  const auto escape = std::ranges::find_if(actions_, [](const input::MenuAction& action) {
    return action.kind == input::MenuAction::Kind::back && !action.keyless;
  });
  actions_ = {escape == actions_.end() ? actions_.back() : *escape};
}

}  // namespace hairpin::ui
