#pragma once

// The ways into the theatre.

#include "client/shell/context.hpp"

namespace hairpin::screens {

void watch_replay_file(shell::Context& context, const std::filesystem::path& file);

/// Fetches a race's replay from the server, and follows the racer of that `name`. It plays from
/// the start, or from some seconds after the green light.
void watch_online_replay(shell::Context& context, const std::string& race_id,
                         const std::string& name, std::optional<double> from_seconds = {});

/// Gets a file from a server. It runs on another thread.
using FetchFile = std::function<std::string(const api::Gateway&)>;

/// Fetches a replay of one lap alone, and follows its racer, who has that `name`.
void watch_ghost(shell::Context& context, const FetchFile& fetch, const std::string& name);

/// The same for a leaderboard's lap.
void watch_leaderboard_lap(shell::Context& context, const api::LeaderboardRow& row);

}  // namespace hairpin::screens
