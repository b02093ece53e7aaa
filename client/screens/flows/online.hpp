#pragma once

// The ways into a server's races, and to the screens that need the player to be signed in.

#include "client/screens/flows/replays.hpp"
#include "client/shell/context.hpp"

namespace hairpin::screens {

/// What to queue for, from the player's choices. An empty `mode` is the event's own.
api::RaceWish race_wish(const shell::Context& context, const std::string& mode);

/// Rejoins a race that the player dropped out of, if there is one, and otherwise joins the queue.
void race_online(shell::Context& context);
void time_trial_online(shell::Context& context);
/// Races the ghost of a leaderboard's lap in a time trial on the server, so that a better lap
/// ranks.
void race_leaderboard_ghost(shell::Context& context, const api::LeaderboardRow& row);
/// Queues for exactly this wish. If `ghost` is set, it fetches a lap to race against.
void queue_with_ghost(shell::Context& context, const api::RaceWish& wish, const FetchFile& ghost);
void watch_live_race(shell::Context& context);
void watch_listed_race(shell::Context& context, const std::string& race_id);
/// Joins a queue that others are waiting in, and makes its track the chosen one.
void enter_open_queue(shell::Context& context, const api::RaceWish& wish);
/// Joins the race that the player's party or room has been given.
void join_group_race(shell::Context& context, const api::Match& match);

// Each signs in, and then opens its screen.
void connect_to_rooms(shell::Context& context);
void connect_to_shop(shell::Context& context);

/// Blocks until there is a race to join. It sets `estimate` to the wait to expect, in seconds, and
/// returns nothing only if it is stopped.
using FindMatch = std::function<std::optional<api::Match>(std::atomic<double>& estimate,
                                                          const std::stop_token& stop)>;

/// Opens the queue screen, which runs `find` on another thread, and gives the race to `on_match`.
void open_queue(shell::Context& context, const shell::Retry& retry, const FindMatch& find,
                const std::function<void(const api::Match&)>& on_match);

}  // namespace hairpin::screens
