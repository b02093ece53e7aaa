#pragma once

// What all race packets have in common. docs/wire.md gives the layouts and the checks.

#include <cstddef>
#include <cstdint>

#include "core/base/bytes.hpp"

namespace hairpin::wire {

inline constexpr std::uint16_t protocol_version = 5;
inline constexpr std::size_t max_packet_bytes = 1199;

/// The first byte of a packet.
enum class PacketType : std::uint8_t { none, hello, welcome, sealed };

inline PacketType type_of(ByteView packet) {
  return packet.empty() ? PacketType::none : static_cast<PacketType>(packet.front());
}

}  // namespace hairpin::wire
