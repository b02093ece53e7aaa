#include "core/base/slug.hpp"

#include <cstdlib>
#include <memory>

#include <utf8.h>
#include <utf8proc.h>

#include "core/base/bytes.hpp"

namespace hairpin {
namespace {

std::string folded_once(const std::string& text) {
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> folded(
      utf8proc_NFKC_Casefold(unsigned_data(text)), std::free);
  return folded ? reinterpret_cast<const char*>(folded.get()) : "";
}

/// A combining mark counts as part of a word, since many scripts write their vowels with them.
bool is_in_word(char32_t code, bool follows_letter) {
  const char kind = utf8proc_category_string(static_cast<utf8proc_int32_t>(code))[0];
  return kind == 'L' || kind == 'N' || (kind == 'M' && follows_letter);
}

}  // namespace

std::string folded_name(std::string_view name) {
  // Folding can uncover a character that has to be folded too.
  return folded_once(folded_once(std::string(name)));
}

std::string slug_of(std::string_view name, int longest) {
  std::u32string slug;
  for (const char32_t code : utf8::utf8to32(folded_name(name))) {
    const bool follows_letter = !slug.empty() && slug.back() != U'-';
    if (is_in_word(code, follows_letter)) {
      slug += code;
    } else if (follows_letter) {
      slug += U'-';
    }
  }
  slug.resize(slug.find_last_not_of(U'-', longest - 1) + 1);
  return utf8::utf32to8(slug);
}

}  // namespace hairpin
