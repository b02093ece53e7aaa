#pragma once

#include <bitset>
#include <optional>

#include "core/wire/packet.hpp"

namespace hairpin::wire {

/// The bytes that sealing adds: type, connection, sequence number and tag.
inline constexpr std::size_t seal_overhead = 1 + 4 + 4 + 16;

/// One end of a connection. It encrypts what it sends, and opens each genuine packet once.
class Channel {
 public:
  Channel(std::uint32_t id, Bytes send_key, Bytes receive_key)
      : id_(id), send_key_(std::move(send_key)), receive_key_(std::move(receive_key)) {}

  std::uint32_t id() const { return id_; }

  /// How many packets the other end is known to have sent.
  std::uint32_t newest() const { return newest_; }

  /// Replaces the contents of `packet`.
  void seal(ByteView message, Bytes& packet);

  /// Replaces the contents of `message`. False for a packet that is forged, damaged, meant for
  /// another connection, already seen, or too old to tell.
  bool open(ByteView packet, Bytes& message);

 private:
  std::uint32_t id_;
  Bytes send_key_;
  Bytes receive_key_;
  std::uint32_t sent_ = 0;
  std::uint32_t newest_ = 0;
  std::bitset<256> seen_;  ///< Bit n: sequence number `newest_` - n has been opened.
};

/// The connection that a sealed packet claims to belong to.
std::optional<std::uint32_t> connection_of(ByteView packet);

}  // namespace hairpin::wire
