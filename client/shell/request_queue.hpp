#pragma once

#include <deque>
#include <optional>
#include <string>

#include "client/shell/tasks.hpp"

namespace hairpin::shell {

/// A card that asks the player something.
struct Form {
  struct Field {
    std::string label;
    int most_characters = 0;
    bool secret = false;
    std::string value = {};
  };

  struct Choice {
    std::string label;
    std::function<void(const Form&)> action;
  };

  std::string heading;
  std::string words;
  std::vector<Field> fields;
  std::vector<Choice> choices;  ///< Besides "Cancel".
};

/// What one part of the menus asks of the server. Requests go one at a time, in order, and a
/// refusal is shown in place: the player loses neither the screen nor what they typed.
class RequestQueue {
 public:
  /// `work` runs on another thread, so it must hold copies of all that it reads. When it succeeds,
  /// any form that was open at the asking closes.
  void ask(std::function<Tasks::Continuation()> work) {
    notice.clear();
    waiting_.push_back({std::move(work), form.has_value()});
    start_next();
  }

  void open(Form opened) {
    notice.clear();
    form = std::move(opened);
  }

  /// Once a frame.
  void update() {
    try {
      tasks_.finish_one();
    } catch (const std::exception& error) {
      notice = error.what();
      running_ = false;
    }
    start_next();
  }

  bool busy() const { return running_ || !waiting_.empty(); }

  std::optional<Form> form;
  std::string notice;

 private:
  struct Request {
    std::function<Tasks::Continuation()> work;
    bool from_form;
  };

  void start_next() {
    if (running_ || waiting_.empty()) {
      return;
    }
    running_ = true;
    tasks_.start([this, request = std::move(waiting_.front())](const auto&) -> Tasks::Continuation {
      return [this, continuation = request.work(), closes = request.from_form] {
        running_ = false;
        if (closes) {
          form.reset();
        }
        continuation();
      };
    });
    waiting_.pop_front();
  }

  std::deque<Request> waiting_;
  bool running_ = false;
  Tasks tasks_;
};

}  // namespace hairpin::shell
