#include "core/wire/handshake.hpp"

#include <sodium.h>

#include "core/base/digest.hpp"

namespace hairpin::wire {
namespace {

constexpr std::size_t nonce_bytes = 16;
constexpr std::size_t proof_bytes = 32;
constexpr std::size_t hello_prefix_bytes = 1 + sizeof protocol_version + nonce_bytes;
constexpr std::size_t welcome_body_bytes = 1 + 4 + nonce_bytes;
constexpr std::size_t box_overhead = crypto_secretbox_NONCEBYTES + crypto_secretbox_MACBYTES;

static_assert(key_bytes == crypto_secretbox_KEYBYTES);

std::optional<ConnectToken> open_token(ByteView sealed, ByteView instance_key) {
  Bytes plain(sealed.size() - box_overhead, '\0');
  const ByteView box = sealed.substr(crypto_secretbox_NONCEBYTES);
  if (crypto_secretbox_open_easy(writable_data(plain), unsigned_data(box), box.size(),
                                 unsigned_data(sealed), unsigned_data(instance_key)) != 0) {
    return std::nullopt;
  }
  return from_bytes<ConnectToken>(plain);
}

/// A value that only the holders of `secret` can make, and that serves one `purpose` only.
Bytes derive(ByteView secret, std::string_view purpose, ByteView first, ByteView second = {}) {
  return digest(fmt::format("{}:{}{}", purpose, first, second), secret);
}

}  // namespace

Invitation invite(const std::string& race_id, int seat, std::int64_t expires,
                  ByteView instance_key) {
  const ConnectToken token{race_id, static_cast<std::uint8_t>(seat), expires,
                           secure_random(key_bytes)};
  const Bytes plain = to_bytes(token);
  Bytes sealed = secure_random(crypto_secretbox_NONCEBYTES);
  sealed.resize(plain.size() + box_overhead);
  crypto_secretbox_easy(writable_data(sealed) + crypto_secretbox_NONCEBYTES, unsigned_data(plain),
                        plain.size(), unsigned_data(sealed), unsigned_data(instance_key));
  return {sealed, token.secret};
}

Caller::Caller(Invitation invitation)
    : secret_(std::move(invitation.secret)),
      nonce_(secure_random(nonce_bytes)),
      hello_(to_bytes(PacketType::hello, protocol_version) + nonce_ + invitation.token) {
  hello_ += derive(secret_, "hello", hello_);
}

std::optional<Channel> Caller::accept(ByteView packet) const {
  const ByteView body = packet.substr(0, welcome_body_bytes);
  if (type_of(packet) != PacketType::welcome ||
      !same_secret(packet.substr(body.size()), derive(secret_, "welcome", nonce_, body))) {
    return std::nullopt;
  }
  return Channel(ByteReader(body.substr(1)).read<std::uint32_t>(),
                 derive(secret_, "up", nonce_, body), derive(secret_, "down", nonce_, body));
}

std::optional<Hello> read_hello(ByteView packet, ByteView instance_key, std::int64_t now) {
  if (packet.size() < hello_prefix_bytes + box_overhead + proof_bytes ||
      packet.size() > max_packet_bytes ||
      !packet.starts_with(to_bytes(PacketType::hello, protocol_version))) {
    return std::nullopt;
  }
  const ByteView body = packet.substr(0, packet.size() - proof_bytes);
  auto token = open_token(body.substr(hello_prefix_bytes), instance_key);
  if (!token || token->expires <= now ||
      !same_secret(packet.substr(body.size()), derive(token->secret, "hello", body))) {
    return std::nullopt;
  }
  return Hello{std::move(*token),
               Bytes(body.substr(hello_prefix_bytes - nonce_bytes, nonce_bytes))};
}

Welcome welcome(const Hello& hello, std::uint32_t connection_id) {
  const Bytes& secret = hello.token.secret;
  const Bytes body = to_bytes(PacketType::welcome, connection_id) + secure_random(nonce_bytes);
  return {body + derive(secret, "welcome", hello.nonce, body),
          Channel(connection_id, derive(secret, "down", hello.nonce, body),
                  derive(secret, "up", hello.nonce, body))};
}

}  // namespace hairpin::wire
