// How fast two matchmakers seat 10,000 waiting players, through Redis and gRPC, and how like their
// rivals are.

#include <map>
#include <thread>

#include <spdlog/spdlog.h>

#include "core/maths/geometry.hpp"
#include "core/maths/random.hpp"
#include "services/matchmaking/matchmaker.hpp"
#include "tests/services/matchmaking/stand_in_instance.hpp"
#include "tests/support/stores.hpp"

namespace hairpin::test {
namespace {

using namespace std::chrono_literals;

constexpr int waiting_players = 10'000;
constexpr int seats = 8;

/// The mean, over races, of the highest rating less the lowest.
double mean_spread(const std::vector<std::vector<double>>& races) {
  double sum = 0;
  for (const std::vector<double>& ratings : races) {
    sum += std::ranges::max(ratings) - std::ranges::min(ratings);
  }
  return sum / static_cast<double>(races.size());
}

/// By the seconds for which the last ticket has waited when matching begins. With none, the last
/// few, whose ratings are far from each other's, are held back on purpose while their windows
/// widen.
class MatchingBench : public WithStores, public testing::WithParamInterface<int> {};

INSTANTIATE_TEST_SUITE_P(Waited, MatchingBench, testing::Values(10, 0));

TEST_P(MatchingBench, TenThousandTickets) {
  spdlog::set_level(spdlog::level::warn);
  matchmaking::Tickets tickets(redis, {6s, 10min});
  Random random(1);
  std::vector<double> ratings;
  std::vector<std::vector<double>> first_come(waiting_players / seats);
  v1::PollTicketsRequest all;
  for (int player = 0; player < waiting_players; ++player) {
    ratings.push_back(25 + 6 * std::sqrt(-2 * std::log(1 - random.uniform())) *
                               std::cos(random.uniform(0, 2 * pi)));
    first_come[player / seats].push_back(ratings.back());
    v1::EnqueueRequest request;
    request.mutable_player()->set_id(std::to_string(player));
    request.mutable_format()->set_grid(seats);
    *all.add_tickets() = tickets.enqueue(request, ratings.back()).response.ticket();
  }

  StandInInstance instance(redis, waiting_players);
  std::this_thread::sleep_for(std::chrono::seconds(GetParam()));
  const auto start = std::chrono::steady_clock::now();
  std::atomic<int> placed = 0;
  std::chrono::duration<double> nearly_all{};
  instance.on_race = [&] {
    if (++placed == 99 * waiting_players / seats / 100) {
      nearly_all = std::chrono::steady_clock::now() - start;
    }
  };
  {
    const auto replica = [&] {
      for (matchmaking::Matchmaker matchmaker(redis, tickets, {}, cluster_secret);
           !tickets.queues().empty();) {
        matchmaker.place_races();
        std::this_thread::sleep_for(50ms);  // As the service does.
      }
    };
    const std::jthread first(replica);
    const std::jthread second(replica);
  }
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;

  std::vector<std::vector<double>> races;
  std::map<std::string, std::string> race_of;
  int twice = 0;
  for (const v1::CreateRaceRequest& race : instance.races()) {
    races.emplace_back();
    for (const v1::Player& player : race.players()) {
      races.back().push_back(ratings.at(std::stoi(player.id())));
      twice += race_of.emplace(player.id(), race.race_id()).second ? 0 : 1;
    }
  }
  int lost = 0;
  const v1::PollTicketsResponse statuses = tickets.poll(all);
  for (int player = 0; player < waiting_players; ++player) {
    const v1::Seat& seat = statuses.statuses(player).seat();
    lost += !seat.race_id().empty() && seat.race_id() == race_of[std::to_string(player)] ? 0 : 1;
  }
  fmt::print(
      "After {} s of waiting: 99% of the races in {:.2f} s, and all {} in {:.2f} s: {:.0f} tickets "
      "a second.\n",
      GetParam(), nearly_all.count(), races.size(), taken.count(), waiting_players / taken.count());
  fmt::print("  {} twice, {} lost. ", twice, lost);
  fmt::print("Spread of rating in a race: {:.2f}, against first come's {:.2f}: {:.1f}%.\n",
             mean_spread(races), mean_spread(first_come),
             100 * mean_spread(races) / mean_spread(first_come));
  EXPECT_EQ(twice + lost, 0);
}

}  // namespace
}  // namespace hairpin::test
