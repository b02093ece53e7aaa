#include "services/lobby/passwords.hpp"

#include <array>
#include <chrono>
#include <semaphore>

#include <sodium.h>

#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::lobby {
namespace {

int in_turn(const auto& hash) {
  static std::counting_semaphore<2> turns(2);
  require_sodium();
  if (!turns.try_acquire_for(std::chrono::seconds(3))) {
    throw services::Refusal(services::Reason::unavailable, "Too many are signing in at once.");
  }
  const int result = hash();
  turns.release();
  return result;
}

}  // namespace

std::string hash_password(const std::string& password) {
  constexpr int shortest = 8;
  constexpr int longest = 256;
  if (const int length = count_characters(password); length < shortest || length > longest) {
    throw services::Refusal(services::Reason::invalid,
                            "A password has {} to {} characters, and this one has {}.", shortest,
                            longest, length);
  }
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (in_turn([&] {
        return crypto_pwhash_str_alg(
            hash.data(), password.data(), password.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
            crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13);
      }) != 0) {
    throw Error("There is not enough memory to hash a password.");
  }
  return hash.data();
}

bool is_password(const std::string& password, const std::string& hash) {
  return in_turn([&] {
           return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size());
         }) == 0;
}

}  // namespace hairpin::lobby
