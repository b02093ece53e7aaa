// An evening of players who come at random, under the lobby's own rules for quick races and under
// matchmaking's for its queues. It prints the figures in docs/performance.md.

#include <cmath>

#include "core/maths/random.hpp"
#include "services/matchmaking/matching.hpp"
#include "tests/services/lobby/simulated_server.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

constexpr std::int64_t minute_ms = 60'000;
constexpr std::int64_t evening_ms = 240 * minute_ms;
constexpr std::int64_t stay_ms = 30 * minute_ms;
constexpr double arrivals_an_hour = 20;
constexpr std::int64_t step_ms = 250;
constexpr std::uint32_t evenings = 10;

/// When each player comes, from the start of the evening.
std::vector<std::int64_t> arrivals(std::uint32_t seed) {
  Random random(seed);
  std::vector<std::int64_t> times;
  for (double at = 0;;) {
    at -= std::log(1 - static_cast<double>(random.uniform())) * 60 * minute_ms / arrivals_an_hour;
    if (at >= evening_ms) {
      return times;
    }
    times.push_back(static_cast<std::int64_t>(at) / step_ms * step_ms);
  }
}

struct EveningFigures {
  int starts = 0;  ///< One for each player in each race.
  int starts_in_company = 0;
  std::int64_t longest_wait_ms = 0;

  void add_race(int players) {
    starts += players;
    starts_in_company += players > 1 ? players : 0;
  }
  double share_in_company() const { return static_cast<double>(starts_in_company) / starts; }

  void print(std::string_view name) const {
    fmt::print("{}: {} starts, {:.1f}% with another human, longest wait {:.1f} s\n", name, starts,
               100 * share_in_company(), static_cast<double>(longest_wait_ms) / 1000);
  }
};

/// A wait is a stretch in which a player is there and no race is past its green light. Nobody cuts
/// one short by being ready.
void run_quick_races(const std::vector<std::int64_t>& times, EveningFigures& figures,
                     bool someone_never_connects = false) {
  SimulatedServer server;
  server.someone_never_connects = someone_never_connects;
  v1::Group group;
  std::int64_t waiting_since = 0;
  for (server.now_ms = 0; server.now_ms < evening_ms + stay_ms; server.now_ms += step_ms) {
    for (int player = 0; player < std::ssize(times); ++player) {
      if (times[player] == server.now_ms) {
        if (group.members().empty()) {
          lobby::open_quick_group(group = {}, "", server, {}, waiting_since = server.now_ms);
        }
        lobby::welcome_member(group, lobby::add_member(group, numbered_player(player)));
      } else if (times[player] + stay_ms == server.now_ms) {
        lobby::remove_member(group, std::to_string(player));
      }
    }
    if (group.members().empty()) {
      continue;
    }
    lobby::conduct(group, server, {}, server.now_ms);
    for (const v1::Heat& heat : group.weekend().heats()) {
      const auto found = server.sessions.find(heat.race_id());
      if (found == server.sessions.end() || found->second.plan.kind != race::SessionKind::race) {
        continue;
      }
      const SimulatedServer::Session& race = found->second;
      if (server.now_ms == race.green_at_ms) {
        figures.add_race(
            static_cast<int>(std::ranges::count_if(race.order.players(), [&](const auto& player) {
              return times[std::stoi(player.id())] + stay_ms > server.now_ms;
            })));
        figures.longest_wait_ms = std::max(figures.longest_wait_ms, server.now_ms - waiting_since);
        waiting_since = race.ends_at_ms;
      }
    }
    if (server.now_ms > waiting_since) {
      figures.longest_wait_ms = std::max(figures.longest_wait_ms, server.now_ms - waiting_since);
    }
  }
}

/// The best case for the queues: everybody has the same rating and makes the same choices, and
/// queues again 5 to 25 s after the flag.
void run_queues(const std::vector<std::int64_t>& times, std::uint32_t seed,
                EveningFigures& figures) {
  SimulatedServer server;
  const v1::RaceFormat format = server.complete_format({});
  const std::int64_t start_ms = SimulatedServer::connecting_ms + SimulatedServer::countdown_ms;
  Random random(seed);
  std::vector<std::int64_t> queues_at = times;
  for (std::int64_t now = 0; now < evening_ms + stay_ms; now += step_ms) {
    std::vector<matchmaking::WaitingParty> pool;
    for (int player = 0; player < std::ssize(times); ++player) {
      if (queues_at[player] <= now && now < times[player] + stay_ms) {
        pool.push_back(
            {std::to_string(player), 25, 1, std::chrono::milliseconds(now - queues_at[player])});
      }
    }
    for (const matchmaking::Lineup& lineup : matchmaking::form_races(pool, format.grid(), {})) {
      figures.add_race(static_cast<int>(lineup.size()));
      for (const matchmaking::WaitingParty& party : lineup) {
        figures.longest_wait_ms =
            std::max(figures.longest_wait_ms, party.waited.count() + start_ms);
        queues_at[std::stoi(party.ticket_id)] =
            now + start_ms + server.race_ms(format) + 5000 + random.below(20'000);
      }
    }
  }
}

TEST(Evening, QuickRacesBringPlayersTogetherWhereQueuesDoNot) {
  EveningFigures quick;
  EveningFigures queues;
  for (std::uint32_t seed = 1; seed <= evenings; ++seed) {
    run_quick_races(arrivals(seed), quick);
    run_queues(arrivals(seed), seed, queues);
  }
  quick.print("Quick race");
  queues.print("Queues");
  EXPECT_GT(quick.starts, 4000);
  EXPECT_GE(quick.share_in_company(), 0.9);
  EXPECT_LE(quick.longest_wait_ms, 90'000);
  EXPECT_LT(queues.share_in_company(), quick.share_in_company());
}

TEST(Evening, APlayerWhoNeverConnectsKeepsNobodyWaitingOver90Seconds) {
  EveningFigures quick;
  for (std::uint32_t seed = 1; seed <= evenings; ++seed) {
    run_quick_races(arrivals(seed), quick, true);
  }
  quick.print("Quick race, with a player who never connects");
  EXPECT_LE(quick.longest_wait_ms, 90'000);
}

}  // namespace
}  // namespace hairpin::test
