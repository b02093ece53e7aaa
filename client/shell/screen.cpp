#include "client/shell/screen.hpp"

#include "client/shell/context.hpp"

namespace hairpin::shell {

void Screen::close() {
  context_.screens.close(*this);
}

void Screen::go_back() {
  close();
  context_.settings.save();
}

bool Screen::is_on_top() const {
  return &context_.screens.top() == this;
}

}  // namespace hairpin::shell
