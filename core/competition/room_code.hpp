#pragma once

#include <cctype>
#include <string>
#include <string_view>

namespace hairpin::competition {

/// A code as it may be typed, in any letter case and with spaces or dashes, as it is stored.
inline std::string plain_room_code(std::string_view typed) {
  std::string code;
  for (const char letter : typed) {
    if (letter != ' ' && letter != '-') {
      code.push_back(static_cast<char>(std::toupper(static_cast<unsigned char>(letter))));
    }
  }
  return code;
}

}  // namespace hairpin::competition
