#include "services/matchmaking/tickets.hpp"

#include <thread>

#include "tests/support/stores.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using namespace std::chrono_literals;

class Queue : public WithStores {
 protected:
  Queue() { format.set_grid(3); }

  v1::Ticket join(const std::string& name) {
    v1::Player player;
    player.set_id(name);
    return patient.enqueue(player, format);
  }

  static std::vector<std::string> players_of(const std::optional<v1::CreateRaceRequest>& race) {
    std::vector<std::string> ids;
    for (int i = 0; race && i < race->players_size(); ++i) {
      ids.push_back(race->players(i).id());
    }
    return ids;
  }

  v1::TicketStatus status_of(const v1::Ticket& ticket) {
    v1::PollTicketsRequest request;
    *request.add_tickets() = ticket;
    return patient.poll(request).statuses(0);
  }

  v1::RaceFormat format;
  matchmaking::Tickets patient{redis, {1h, 1h, 1h}};
  matchmaking::Tickets hasty{redis, {0ms, 1h, 1h}};
};

TEST_F(Queue, AFullGridGoesAtOnceInOrderAndTheRestWait) {
  for (const char* name : {"d", "c", "b", "a"}) {
    join(name);
  }
  EXPECT_THAT(players_of(patient.claim(format)), ElementsAre("d", "c", "b"));
  EXPECT_THAT(players_of(patient.claim(format)), IsEmpty());
  EXPECT_THAT(players_of(hasty.claim(format)), ElementsAre("a"));
}

TEST_F(Queue, APlayerWhoJoinsFiftyTimesAtOnceHasOneTicket) {
  std::vector<std::string> ids(50);
  {
    std::vector<std::jthread> threads;
    threads.reserve(ids.size());
    for (std::string& id : ids) {
      threads.emplace_back([&] { id = join("a").id(); });
    }
  }
  EXPECT_THAT(ids, testing::Each(ids.front()));
  EXPECT_THAT(players_of(hasty.claim(format)), ElementsAre("a"));
}

TEST_F(Queue, ARefusedOrAbandonedClaimKeepsItsPlace) {
  join("b");
  hasty.settle(hasty.claim(format).value(), {});
  matchmaking::Tickets dying(redis, {0ms, 0ms, 1h});
  const v1::CreateRaceRequest abandoned = dying.claim(format).value();
  const v1::Ticket later = join("a");
  const auto race = hasty.claim(format);
  ASSERT_THAT(players_of(race), ElementsAre("b", "a"));

  v1::CreateRaceResponse seats;
  seats.add_seats()->set_seat(6);
  seats.add_seats()->set_seat(7);
  dying.settle(abandoned, seats);
  EXPECT_FALSE(status_of(join("b")).has_seat()) << "A claim that lapsed must seat nobody.";
  hasty.settle(*race, seats);
  EXPECT_EQ(status_of(later).seat().seat(), 7);
  EXPECT_FALSE(hasty.claim(format));
  EXPECT_THAT(hasty.queues(), IsEmpty());
}

TEST_F(Queue, ACancelledOrReplacedTicketIsGone) {
  const v1::Ticket cancelled = join("a");
  patient.cancel(cancelled);
  const v1::Ticket replaced = join("b");
  const v1::RaceFormat first = format;
  format.set_laps(9);
  const v1::Ticket current = join("b");
  patient.cancel(replaced);
  EXPECT_TRUE(status_of(cancelled).gone());
  EXPECT_TRUE(status_of(replaced).gone());
  EXPECT_FALSE(status_of(current).gone());
  EXPECT_FALSE(hasty.claim(first));
}

}  // namespace
}  // namespace hairpin::test
