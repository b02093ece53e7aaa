// Any program that is linked with this file knows the mode. A shipped mode has a line in
// core/modes/table.cpp instead.

#include "tests/modes/tag/mode.hpp"

namespace hairpin::tag {
namespace {

struct Registration {
  Registration() { race::add_mode(mode); }
};

const Registration registration;

}  // namespace
}  // namespace hairpin::tag
