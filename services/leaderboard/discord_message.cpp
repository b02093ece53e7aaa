#include "services/leaderboard/discord_message.hpp"

#include <nlohmann/json.hpp>

#include "core/base/json.hpp"

namespace hairpin::leaderboard {

std::string escape_markdown(std::string_view text) {
  constexpr int most_characters = 100;
  constexpr std::string_view punctuation = R"(!"#$%&'()*+,-./:;<=>?@[\]^_`{|}~)";
  std::string escaped;
  int characters = 0;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool starts_character = (byte & 0xC0U) != 0x80U;
    characters += starts_character ? 1 : 0;
    if (characters > most_characters) {
      return escaped + "…";
    }
    if (punctuation.find(letter) != std::string_view::npos) {
      escaped += '\\';
    }
    escaped += byte < 0x20 ? ' ' : letter;
  }
  return escaped;
}

std::string discord_body(const DiscordMessage& message) {
  // Discord allows 4,096 characters, and no character is shorter than a byte.
  constexpr std::size_t most_description_bytes = 4000;
  constexpr int accent_colour = 0xFF6A4D;
  std::string description;
  for (const std::string& line : message.lines) {
    description += description.empty() ? "" : "\n";
    if (description.size() + line.size() > most_description_bytes) {
      description += "…";
      break;
    }
    description += line;
  }
  Json embed{{"title", message.title}, {"description", description}, {"color", accent_colour}};
  if (!message.link.empty()) {
    embed["url"] = message.link;
  }
  return dump_json({{"embeds", Json::array({embed})},
                    {"allowed_mentions", Json::object({{"parse", Json::array()}})}});
}

}  // namespace hairpin::leaderboard
