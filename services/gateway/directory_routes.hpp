#pragma once

// This server's own listing, and the directory of other servers that it may keep.

#include "services/gateway/call.hpp"
#include "services/gateway/publicity.hpp"

namespace hairpin::gateway {

struct DirectorySettings {
  bool enabled = false;
  std::string private_networks;  ///< Ranges that may announce, although they are not public.
  int lifetime_seconds = 180;

  void add_to(services::Options& options);
};

/// `own` must outlive the routes. Throws Error for a bad setting.
std::vector<Route> directory_routes(OwnListing& own, const DirectorySettings& settings);

}  // namespace hairpin::gateway
