#include "core/base/digest.hpp"

#include <sodium.h>

#include "core/base/bytes.hpp"

namespace hairpin {

void require_sodium() {
  static const bool ready = sodium_init() >= 0;
  if (!ready) {
    throw Error("libsodium could not start.");
  }
}

std::string digest(std::string_view data, std::string_view key) {
  require_sodium();
  Bytes out(crypto_generichash_BYTES, '\0');
  crypto_generichash(writable_data(out), out.size(), unsigned_data(data), data.size(),
                     unsigned_data(key), key.size());
  return out;
}

std::string to_hex(std::string_view bytes) {
  std::string hex(bytes.size() * 2 + 1, '\0');
  sodium_bin2hex(hex.data(), hex.size(), unsigned_data(bytes), bytes.size());
  hex.pop_back();
  return hex;
}

std::string from_hex(std::string_view hex) {
  Bytes bytes(hex.size() / 2, '\0');
  if (sodium_hex2bin(writable_data(bytes), bytes.size(), hex.data(), hex.size(), nullptr, nullptr,
                     nullptr) != 0) {
    throw Error("the text is not hexadecimal");
  }
  return bytes;
}

bool is_hex(std::string_view text, std::size_t digits) {
  return text.size() == digits &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string secure_random(std::size_t count) {
  require_sodium();
  Bytes bytes(count, '\0');
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

bool same_secret(std::string_view a, std::string_view b) {
  return a.size() == b.size() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

}  // namespace hairpin
