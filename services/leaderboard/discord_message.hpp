#pragma once

// A message in the form that Discord's "Execute Webhook" takes.

#include <string>
#include <string_view>
#include <vector>

namespace hairpin::leaderboard {

struct DiscordMessage {
  std::string title;               ///< The server's own words, never a player's.
  std::string link;                ///< Where the title leads. May be empty.
  std::vector<std::string> lines;  ///< Markdown. Pass anybody's text through `escape_markdown`.
};

/// Markdown that shows as `text`, and makes no mention, link, emoji or formatting. A very long text
/// is cut short.
std::string escape_markdown(std::string_view text);

/// The request's JSON: one embed, which may mention nobody. Lines past Discord's limit are left
/// out.
std::string discord_body(const DiscordMessage& message);

}  // namespace hairpin::leaderboard
