#pragma once

#include <hairpin/v1/groups.pb.h>

#include "core/base/json.hpp"

namespace hairpin::gateway {

/// Reads the body of a request to create or change a room. Throws Error for a bad key or value.
v1::RoomChange read_room_change(const JsonView& body);

}  // namespace hairpin::gateway
