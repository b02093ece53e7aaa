#pragma once

// The fields that the forms about an account share.

#include "client/screens/parts/form.hpp"
#include "core/competition/player_name.hpp"

namespace hairpin::screens {

inline Form::Field password_field(const std::string& label) {
  return {{label, 256, true}};
}

inline Form::Field name_field(const std::string& label, const std::string& name = {}) {
  return {{label, competition::max_name_characters}, name};
}

}  // namespace hairpin::screens
