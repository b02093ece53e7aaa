#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "core/wire/voice_message.hpp"

struct OpusEncoder;

namespace hairpin::audio {

inline constexpr int voice_rate = 24'000;  ///< Samples a second.

/// A microphone is told whether to record, and returns what it has recorded since it was last
/// called.
using Microphone = std::function<std::vector<std::int16_t>(bool recording)>;

/// The system's microphone, which is open only while it records. If there is none, it is silent.
Microphone default_microphone();

/// Speech between the players of one race, in Opus. A SoundDevice must be open.
class VoiceChat {
 public:
  using Send = std::function<void(const wire::VoiceMessage&)>;

  VoiceChat(Microphone microphone, Send send);
  VoiceChat(const VoiceChat&) = delete;
  VoiceChat& operator=(const VoiceChat&) = delete;
  ~VoiceChat();

  // On the race's thread. Times are in seconds.
  void update(double now);
  void receive(const wire::VoiceMessage& voice);

  // On any thread. Racers are bits, by seat.
  std::atomic<bool> talking = false;
  std::atomic<std::uint32_t> hears = 0;
  std::atomic<float> gain = 1;
  std::uint32_t speaking() const { return speaking_; }

 private:
  class Speaker;

  Microphone microphone_;
  Send send_;
  std::unique_ptr<OpusEncoder, void (*)(OpusEncoder*)> encoder_;
  std::vector<std::int16_t> recorded_;
  std::uint16_t frames_sent_ = 0;
  double sent_at_ = 0;
  bool has_asked_ = false;
  std::map<int, std::unique_ptr<Speaker>> speakers_;
  std::atomic<std::uint32_t> speaking_ = 0;
};

}  // namespace hairpin::audio
