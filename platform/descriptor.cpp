#include "platform/descriptor.hpp"

#include <cerrno>
#include <system_error>

#include <unistd.h>

namespace hairpin {

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    ::close(number_);
  }
}

std::string last_system_error() {
  return std::generic_category().message(errno);
}

}  // namespace hairpin
