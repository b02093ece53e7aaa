#pragma once

// Protobuf's own JSON mapping, for messages whose fields are exactly the keys that are wanted. It
// writes a 64-bit integer as a string, so it does not suit a message that has one.

#include <google/protobuf/message.h>

#include "core/base/json.hpp"

namespace hairpin::services {

/// Keys are spelt as in the .proto file, and fields that have their default value are written too.
Json message_to_json(const google::protobuf::Message& message);

/// Throws Error if `json` does not fit the message.
void message_from_json(const Json& json, google::protobuf::Message& message);

}  // namespace hairpin::services
