#pragma once

// The field in which a protest or a report gives its reason.

#include "client/screens/parts/form.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin::screens {

inline Form::Field reason_field() {
  return {{"REASON", 300}};
}

/// The reason must be the form's last field. Throws Error if it is blank.
inline std::string reason_in(const Form& filled) {
  std::string reason(trimmed(filled.fields.back().value));
  if (reason.empty()) {
    throw Error("Give a reason.");
  }
  return reason;
}

}  // namespace hairpin::screens
