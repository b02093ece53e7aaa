#include "core/wire/voice_message.hpp"

namespace hairpin::wire {
namespace {

/// Inputs and snapshots begin with a snapshot's number, which never gets this high.
constexpr ByteView voice_mark = "\xFF\xFF\xFF\xFF";
constexpr std::size_t voice_header_bytes = voice_mark.size() + 4 + 1 + 2;

}  // namespace

void write_voice(const VoiceMessage& voice, Bytes& message) {
  message = voice_mark;
  ByteWriter write(message);
  write(voice.hears, voice.speaker, voice.number);
  message += voice.frame;
}

std::optional<VoiceMessage> read_voice(ByteView message) {
  if (!message.starts_with(voice_mark) || message.size() < voice_header_bytes ||
      message.size() > voice_header_bytes + max_voice_bytes) {
    return std::nullopt;
  }
  VoiceMessage voice;
  ByteReader read(message.substr(voice_mark.size()));
  read(voice.hears, voice.speaker, voice.number);
  voice.frame = read.rest();
  return voice;
}

}  // namespace hairpin::wire
