#pragma once

// What webhooks' messages say.

#include <optional>

#include "services/leaderboard/discord_message.hpp"
#include "services/leaderboard/webhook_outbox.hpp"

namespace hairpin::leaderboard {

/// Words a message from what is stored now. Returns nothing if its subject has gone, as a record
/// does when its lap is struck.
std::optional<DiscordMessage> word_message(services::Database& database,
                                           const OutboxMessage& message);

}  // namespace hairpin::leaderboard
