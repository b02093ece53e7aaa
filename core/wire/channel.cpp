#include "core/wire/channel.hpp"

#include <sodium.h>

namespace hairpin::wire {
namespace {

constexpr std::size_t header_bytes = seal_overhead - crypto_aead_chacha20poly1305_ietf_ABYTES;

using Nonce = std::array<unsigned char, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

Nonce nonce_for(std::uint32_t sequence) {
  Nonce nonce{};
  std::memcpy(nonce.data(), &sequence, sizeof sequence);
  return nonce;
}

}  // namespace

void Channel::seal(ByteView message, Bytes& packet) {
  packet.clear();
  ByteWriter write(packet);
  write(PacketType::sealed, id_, ++sent_);
  packet.resize(message.size() + seal_overhead);
  crypto_aead_chacha20poly1305_ietf_encrypt(writable_data(packet) + header_bytes, nullptr,
                                            unsigned_data(message), message.size(),
                                            unsigned_data(packet), header_bytes, nullptr,
                                            nonce_for(sent_).data(), unsigned_data(send_key_));
}

bool Channel::open(ByteView packet, Bytes& message) {
  if (connection_of(packet) != id_) {
    return false;
  }
  const auto sequence = ByteReader(packet.substr(1 + sizeof id_)).read<std::uint32_t>();
  if (sequence <= newest_ && (newest_ - sequence >= seen_.size() || seen_[newest_ - sequence])) {
    return false;
  }
  message.resize(packet.size() - seal_overhead);
  if (crypto_aead_chacha20poly1305_ietf_decrypt(
          writable_data(message), nullptr, nullptr, unsigned_data(packet) + header_bytes,
          packet.size() - header_bytes, unsigned_data(packet), header_bytes,
          nonce_for(sequence).data(), unsigned_data(receive_key_)) != 0) {
    return false;
  }
  // Move the window only after the tag is checked, so that a forged number cannot move it.
  if (sequence > newest_) {
    seen_ <<= sequence - newest_;
    newest_ = sequence;
  }
  seen_.set(newest_ - sequence);
  return true;
}

std::optional<std::uint32_t> connection_of(ByteView packet) {
  if (type_of(packet) != PacketType::sealed || packet.size() < seal_overhead ||
      packet.size() > max_packet_bytes) {
    return std::nullopt;
  }
  return ByteReader(packet.substr(1)).read<std::uint32_t>();
}

}  // namespace hairpin::wire
