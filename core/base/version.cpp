#include "core/base/version.hpp"

namespace hairpin {

std::string_view version() {
  return HAIRPIN_VERSION;
}

}  // namespace hairpin
