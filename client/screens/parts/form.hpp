#pragma once

#include <functional>

#include "client/ui/controls.hpp"

namespace hairpin::screens {

/// A card that asks the player something.
struct Form {
  struct Field {
    ui::TextField look;
    std::string value = {};
    /// Values, each with its title. If there are any, the player picks one and types nothing.
    std::vector<std::pair<std::string, std::string>> choices = {};
  };

  /// The form closes when `action` returns or, if the action makes a request, when that succeeds.
  /// If the action throws Error, or the request is refused, the form stays and shows why.
  struct Choice {
    std::string label;
    std::function<void(const Form& filled)> action;
  };

  std::string heading;
  std::string words;
  std::vector<Field> fields;
  std::vector<Choice> choices;  ///< "Cancel" is added after these, or "Close" if there are none.
  std::string warning = {};     ///< Shown in the place of a refusal, until there is one.
};

}  // namespace hairpin::screens
