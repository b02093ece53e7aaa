#include "services/lobby/recovery_codes.hpp"

#include <algorithm>

#include "core/base/digest.hpp"
#include "core/base/text.hpp"

namespace hairpin::lobby {

std::string new_recovery_code() {
  constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  constexpr std::size_t group_length = 5;
  std::string code;
  for (const char byte : secure_random(4 * group_length)) {
    if (code.size() % (group_length + 1) == group_length) {
      code += '-';
    }
    code += alphabet[static_cast<unsigned char>(byte) % alphabet.size()];
  }
  return code;
}

std::string hash_recovery_code(std::string_view code) {
  std::string plain = lower_case(trimmed(code));
  std::erase_if(plain, [](char each) { return each == '-' || each == ' '; });
  std::ranges::replace(plain, 'o', '0');
  std::ranges::replace(plain, 'i', '1');
  std::ranges::replace(plain, 'l', '1');
  return digest(plain);
}

}  // namespace hairpin::lobby
