#pragma once

#include "services/gateway/backends.hpp"

namespace hairpin::gateway {

/// Answers one request to the public port. Throws Refusal.
services::HttpResponse respond(const Backends& backends, const services::HttpRequest& request);

}  // namespace hairpin::gateway
