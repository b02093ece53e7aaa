#pragma once

#include <optional>

#include "core/base/bytes.hpp"

namespace hairpin::wire {

inline constexpr std::size_t max_voice_bytes = 200;
inline constexpr int voice_frames_per_second = 25;

/// Goes both ways, on a race's channel. A server sends them only to a player who has sent one that
/// names the speaker in `hears`, so one who knows nothing of voice never gets any.
struct VoiceMessage {
  std::uint32_t hears = 0;   ///< From a player: a bit for each racer whom they want to hear.
  std::uint8_t speaker = 0;  ///< From the server.
  std::uint16_t number = 0;  ///< The frame's number, which wraps round.
  ByteView frame = {};       ///< Opus. Empty from a player who is only listening.
};

/// Replaces the contents of `message`.
void write_voice(const VoiceMessage& voice, Bytes& message);

/// Empty unless it is a well-formed voice message. Its frame points into `message`.
std::optional<VoiceMessage> read_voice(ByteView message);

}  // namespace hairpin::wire
