#include "services/lobby/names.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>
#include <utf8proc.h>

#include "core/base/bytes.hpp"
#include "core/base/text.hpp"
#include "core/competition/player_name.hpp"

namespace hairpin::lobby {

std::string name_key(std::string_view name) {
  const std::string terminated(name);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> folded(
      utf8proc_NFKC_Casefold(unsigned_data(terminated)), std::free);
  std::string key(trimmed(folded ? reinterpret_cast<const char*>(folded.get()) : ""));
  key.erase(
      std::unique(key.begin(), key.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
      key.end());
  return key;
}

std::string numbered_name(std::string name, unsigned number) {
  const std::string ending = fmt::format(" #{}", number);
  while (count_characters(name + ending) > competition::max_name_characters) {
    erase_last_character(name);
  }
  return name + ending;
}

}  // namespace hairpin::lobby
