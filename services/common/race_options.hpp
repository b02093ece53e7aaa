#pragma once

// A race's options travel between the services as JSON text, so that no message and no service
// has to name them.

#include <string>

#include "core/race/options.hpp"

namespace hairpin::services {

std::string options_to_text(const race::Options& options);

/// `base`, with the options that `text` has keys for replaced. Empty text replaces none. Throws
/// Refusal for a bad value.
race::Options options_from_text(const std::string& text, race::Options base = {});

}  // namespace hairpin::services
