#pragma once

// From a connect token to a channel with keys of its own: the client says hello, the server says
// welcome. Each side adds a random nonce, so a recorded handshake is of no use.

#include <optional>
#include <string>

#include "core/wire/channel.hpp"

namespace hairpin::wire {

inline constexpr std::size_t key_bytes = 32;

/// What a race instance tells itself, by way of the player.
struct ConnectToken {
  std::string race_id;
  std::uint8_t seat = 0;
  std::int64_t expires = 0;  ///< Seconds, on the instance's own clock.
  Bytes secret;              ///< Also given to the player, who proves that they have it.

  static void fields(auto& self, auto& visit) {
    visit(self.race_id, self.seat, self.expires, self.secret);
  }
};

/// What a player is given to join with.
struct Invitation {
  Bytes token;  ///< Sealed: only the instance can read it.
  Bytes secret;
};

/// `instance_key` is `key_bytes` long, and never leaves the instance.
Invitation invite(const std::string& race_id, int seat, std::int64_t expires,
                  ByteView instance_key);

/// The client's side.
class Caller {
 public:
  explicit Caller(Invitation invitation);

  /// The packet to send until a welcome comes. It is larger than the welcome, so it amplifies
  /// nothing.
  const Bytes& hello() const { return hello_; }

  /// The channel, if `packet` is the genuine answer to this hello.
  std::optional<Channel> accept(ByteView packet) const;

 private:
  Bytes secret_;
  Bytes nonce_;
  Bytes hello_;
};

struct Hello {
  ConnectToken token;
  Bytes nonce;
};

/// Empty unless `packet` is a hello of this protocol, with an unexpired token of this instance,
/// from someone who has the token's secret.
std::optional<Hello> read_hello(ByteView packet, ByteView instance_key, std::int64_t now);

struct Welcome {
  Bytes packet;
  Channel channel;
};

Welcome welcome(const Hello& hello, std::uint32_t connection_id);

}  // namespace hairpin::wire
