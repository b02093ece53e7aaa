#pragma once

// A race's options and its session travel between the services as JSON text, so that no message and
// no service has to name their parts.

#include <string>

#include "core/race/options.hpp"
#include "core/race/session.hpp"

namespace hairpin::services {

std::string options_to_text(const race::Options& options);

/// `base`, with the options that `text` has keys for replaced. Empty text replaces none. Throws
/// Refusal for a bad value.
race::Options options_from_text(const std::string& text, race::Options base = {});

/// A race that goes by laps is empty text.
std::string session_to_text(const race::Session& session);
race::Session session_from_text(const std::string& text);

}  // namespace hairpin::services
