#pragma once

#include "core/base/address.hpp"
#include "core/rules/race_settings.hpp"
#include "core/wire/handshake.hpp"

namespace hairpin::session {

/// A seat in a race that is about to start.
struct Match {
  std::string race_id;
  Address instance;
  int seat = 0;
  wire::Invitation invitation;
  rules::RaceSettings settings;
};

}  // namespace hairpin::session
