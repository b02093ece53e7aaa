#pragma once

// Protests and decisions as the public API shows them.

#include <hairpin/v1/stewarding.pb.h>

#include "services/gateway/api_json.hpp"

namespace hairpin::v1 {

Json api_json(const Decision& decision);
Json api_json(const Protest& protest);
Json api_json(const ExportStewardingResponse& stored);

}  // namespace hairpin::v1
