#pragma once

#include "client/screens/parts/waiting.hpp"
#include "client/shell/group_client.hpp"

namespace hairpin::screens {

/// The line at the bottom of the screens for rooms and groups. It may be empty.
inline std::string group_status(shell::GroupClient& groups) {
  if (groups.link_is_down()) {
    return "The server cannot be reached. Trying again.";
  }
  // These groups have their own words for what comes next.
  const bool has_plan = groups.group() && (groups.group()->weekend || groups.group()->quick);
  return groups.queued() && !has_plan ? waiting_words(*groups.queued()) : groups.requests().notice;
}

}  // namespace hairpin::screens
