#pragma once

#include <optional>

#include "core/base/bytes.hpp"
#include "core/race/entrant.hpp"

namespace hairpin::wire {

/// Tells a client who has taken a vacant seat. It is sent with each snapshot until the client's
/// inputs show that it knows.
struct ArrivalMessage {
  std::uint8_t racer = 0;
  race::EntrantId id = 0;
  std::string name;
};

/// Replaces the contents of `message`.
void write_arrival(std::uint8_t racer, const race::Entrant& entrant, Bytes& message);

/// Empty if the message is of another kind. Throws Error if it is malformed.
std::optional<ArrivalMessage> read_arrival(ByteView message);

}  // namespace hairpin::wire
