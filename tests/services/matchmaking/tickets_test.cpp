#include "services/matchmaking/tickets.hpp"

#include <set>
#include <thread>

#include "core/maths/random.hpp"
#include "services/matchmaking/matchmaker.hpp"
#include "tests/services/matchmaking/stand_in_instance.hpp"
#include "tests/support/stores.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using namespace std::chrono_literals;
using matchmaking::Matchmaker;
using matchmaking::Tickets;

const matchmaking::MatchPolicy at_once{0ms, 0ms};

class Queue : public WithStores {
 protected:
  Queue() { format.set_grid(3); }

  /// Each letter is a player.
  v1::Ticket join(std::string_view party, double rating = 25) {
    std::vector<std::string> ids;
    for (const char letter : party) {
      ids.emplace_back(1, letter);
    }
    return join_as(ids, rating);
  }

  v1::Ticket join_as(const std::vector<std::string>& ids, double rating = 25) {
    v1::EnqueueRequest request;
    *request.mutable_format() = format;
    request.set_address(address);
    for (const std::string& id : ids) {
      (request.has_player() ? request.add_party() : request.mutable_player())->set_id(id);
    }
    v1::Ticket ticket = tickets.enqueue(request, rating).response.ticket();
    std::this_thread::sleep_for(2ms);  // Waits are in whole milliseconds.
    return ticket;
  }

  v1::TicketStatus status_of(v1::Ticket ticket, const std::string& player = {}) {
    v1::PollTicketsRequest request;
    ticket.set_player_id(player.empty() ? ticket.player_id() : player);
    *request.add_tickets() = ticket;
    return tickets.poll(request).statuses(0);
  }

  static std::vector<std::string> grids_on(StandInInstance& instance) {
    std::vector<std::string> grids;
    for (const v1::CreateRaceRequest& race : instance.races()) {
      std::string& ids = grids.emplace_back();
      for (const v1::Player& player : race.players()) {
        ids += player.id();
      }
    }
    return grids;
  }

  v1::RaceFormat format;
  std::string address;
  Tickets tickets{redis, {1h, 1h}};
  Matchmaker hasty{redis, tickets, at_once, cluster_secret};
};

TEST_F(Queue, AFullGridGoesAtOnceAndEachGetsTheirOwnSeat) {
  StandInInstance instance(redis, 9);
  const v1::Ticket party = join("dc", 30);
  join("b", 30.9);
  const v1::Ticket last = join("a", 31);
  Matchmaker(redis, tickets, {1h, 1h}, cluster_secret).place_races();
  EXPECT_THAT(grids_on(instance), ElementsAre("dcb"));
  EXPECT_NEAR(instance.races()[0].rating(), 30.3, 1e-6);
  EXPECT_EQ(status_of(party, "c").seat().token(), "c");
  EXPECT_TRUE(status_of(party, "a").gone()) << "A ticket's id is no use to a stranger.";
  EXPECT_FALSE(status_of(last).has_seat() || status_of(last).gone());
}

TEST_F(Queue, APlayerWhoJoinsFiftyTimesWhileTwoReplicasMatchHasOneTicketAndOneSeat) {
  StandInInstance instance(redis, 99);
  Matchmaker other(redis, tickets, at_once, cluster_secret);
  std::vector<std::string> ids(50);
  {
    std::vector<std::jthread> threads;
    threads.reserve(ids.size());
    for (std::string& id : ids) {
      threads.emplace_back([&] { id = join("a").id(); });
      (threads.size() % 2 == 0 ? hasty : other).place_races();
    }
  }
  hasty.place_races();
  EXPECT_THAT(ids, testing::Each(ids.front()));
  EXPECT_THAT(grids_on(instance), ElementsAre("a"));
}

TEST_F(Queue, TicketsThatADeadMatchmakerHeldComeBackWithTheirWait) {
  StandInInstance instance(redis, 9);
  const v1::Ticket first = join("b");
  Tickets dying(redis, {300ms, 1h});
  const matchmaking::Claim abandoned = dying.claim(format, dying.pool(format)).value();
  EXPECT_THAT(tickets.pool(format), IsEmpty());
  std::this_thread::sleep_for(320ms);
  EXPECT_GE(tickets.pool(format).at(0).waited, 320ms);

  join("a");
  hasty.place_races();
  v1::CreateRaceResponse late;
  late.add_seats()->set_race_id("too late");
  dying.settle(abandoned, late);
  EXPECT_THAT(grids_on(instance), ElementsAre("ba"));
  EXPECT_EQ(status_of(first).seat().race_id(), instance.races()[0].race_id());
  EXPECT_THAT(tickets.pool(format), IsEmpty());
  EXPECT_THAT(tickets.queues(), IsEmpty());
}

TEST_F(Queue, OneThatCouldNeverBeReadIsForgotten) {
  join("a");
  redis.command({"SADD", "pools", "\x12\x01h\x0A\x01t"});  // Its fields are out of order.
  EXPECT_EQ(tickets.queues().size(), 1);
  EXPECT_EQ(redis.command({"SCARD", "pools"}).integer, 1);
}

TEST_F(Queue, TicketsThatAnInstanceRefusesKeepTheirWaitAndSetTheEstimate) {
  StandInInstance instance(redis, 9);
  instance.on_race = [] { throw services::Refusal(services::Reason::full, "No."); };
  join("b");
  std::this_thread::sleep_for(200ms);
  hasty.place_races();
  EXPECT_GE(tickets.pool(format).at(0).waited, 200ms);
  instance.on_race = [] {};
  hasty.place_races();
  EXPECT_THAT(grids_on(instance), ElementsAre("b"));

  v1::EnqueueRequest next;
  next.mutable_player()->set_id("c");
  *next.mutable_format() = format;
  EXPECT_GE(tickets.enqueue(next, 25).response.estimated_wait_ms(), 200);
}

TEST_F(Queue, ACancelledReplacedOrLapsedTicketIsGoneForItsWholeParty) {
  StandInInstance instance(redis, 9);
  v1::Ticket cancelled = join("ab");
  cancelled.set_player_id("x");
  tickets.cancel(cancelled);
  EXPECT_FALSE(status_of(cancelled, "a").gone()) << "A stranger cannot cancel it.";
  cancelled.set_player_id("b");
  EXPECT_FALSE(tickets.cancel(cancelled).too_late());
  EXPECT_TRUE(status_of(cancelled, "a").gone());

  const v1::Ticket replaced = join("cd");
  join("d");
  EXPECT_TRUE(status_of(replaced).gone());

  v1::EnqueueRequest unpolled;
  unpolled.mutable_player()->set_id("e");
  *unpolled.mutable_format() = format;
  Tickets(redis, {1h, 1ms}).enqueue(unpolled, 25);
  std::this_thread::sleep_for(10ms);
  hasty.place_races();
  hasty.place_races();
  EXPECT_THAT(grids_on(instance), ElementsAre("d"));
}

TEST_F(Queue, ACancelInTheMiddleOfPlacingIsTooLateUnlessThePlacingFails) {
  StandInInstance instance(redis, 9);
  for (const bool fails : {true, false}) {
    const v1::Ticket party = join("ab");
    instance.on_race = [&] {
      EXPECT_TRUE(tickets.cancel(party).too_late());
      EXPECT_THAT(error_of([&] { join("b"); }), HasSubstr("another race"));
      if (fails) {
        throw services::Refusal(services::Reason::full, "No.");
      }
    };
    hasty.place_races();
    for (const char* player : {"a", "b"}) {
      EXPECT_EQ(status_of(party, player).gone(), fails);
      EXPECT_EQ(status_of(party, player).has_seat(), !fails);
    }
  }
  EXPECT_THAT(grids_on(instance), ElementsAre("ab"));
}

TEST_F(Queue, PartiesThatCancelAtRandomUnderTwoReplicasAreNeverSplitDoubledOrOverfilled) {
  format.set_grid(6);
  StandInInstance instance(redis, 999);
  instance.on_race = [] { std::this_thread::sleep_for(3ms); };
  std::map<std::string, std::vector<std::string>> parties;  // By each member.
  std::set<std::string> expected;
  {
    const auto replica = [&](const std::stop_token& stop) {
      for (Matchmaker matchmaker(redis, tickets, at_once, cluster_secret);
           !stop.stop_requested();) {
        matchmaker.place_races();
        std::this_thread::sleep_for(4ms);
      }
    };
    const std::jthread first(replica);
    const std::jthread second(replica);
    Random random(1);
    for (int number = 0; number < 150; ++number) {
      std::vector<std::string> party(1 + random.below(4));
      std::ranges::generate(party, [&] { return std::to_string(random.next()); });
      for (const std::string& member : party) {
        parties[member] = party;
      }
      // Each that cancels in time comes back, as it would to try another race.
      while (random.below(3) > 0 && !tickets.cancel(join_as(party)).too_late()) {
      }
      join_as(party);
      expected.insert(party.begin(), party.end());
    }
  }
  hasty.place_races();

  for (const v1::CreateRaceRequest& race : instance.races()) {
    EXPECT_LE(race.players_size(), 6);
    for (const v1::Player& player : race.players()) {
      EXPECT_EQ(expected.erase(player.id()), 1) << "In two races.";
      for (const std::string& member : parties.at(player.id())) {
        EXPECT_EQ(std::ranges::count(race.players(), member, &v1::Player::id), 1);
      }
    }
  }
  EXPECT_THAT(expected, IsEmpty());
}

TEST_F(Queue, ARaceKnowsWhoQueuedTogether) {
  StandInInstance instance(redis, 9);
  join("ab");
  join("c");
  hasty.place_races();
  EXPECT_THAT(instance.races().at(0).parties(), ElementsAre(0, 0, 2));
}

TEST_F(Queue, TicketsThatWereQueuedTogetherStillGetOnlyAQuarterOfTheRegion) {
  for (const auto& [grid, allowed] : {std::pair(1, 16), {32, 6}}) {
    redis.command({"FLUSHALL"});
    StandInInstance instance(redis, 64);
    instance.leases_races = true;
    format.set_grid(grid);
    address = "192.0.2.1";
    for (int i = 0; i < 20; ++i) {
      format.set_event(std::to_string(i));
      join_as({fmt::format("guest-{}", i)});
    }
    address = "192.0.2.2";
    format.set_event("another");
    const v1::Ticket other = join("z");
    hasty.place_races();
    EXPECT_EQ(instance.races().size(), allowed + 1);
    EXPECT_TRUE(status_of(other).has_seat());

    address = "192.0.2.1";
    redis.command({"ZREM", "race_leases", instance.races()[0].race_id()});
    const v1::Ticket later = join("y");
    hasty.place_races();
    EXPECT_TRUE(status_of(later).has_seat()) << "A race that has ended makes room.";
  }
}

TEST_F(Queue, ATrackThatIsLoadingHoldsUpNoOtherRaceAndLoadsOnOneInstance) {
  std::array<StandInInstance, 2> instances{{{redis, 9}, {redis, 9}}};
  std::array<std::atomic<int>, 2> asked{};
  std::atomic<bool> loaded = false;
  for (int i = 0; i < 2; ++i) {
    instances.at(i).is_loading = [&, i](const v1::CreateRaceRequest& race) {
      return race.format().track() == "long" && ++asked.at(i) > 0 && !loaded;
    };
  }
  format.set_track("long");
  const v1::Ticket slow = join("a");
  format.set_track("short");
  const v1::Ticket quick = join("b");
  hasty.place_races();
  hasty.place_races();
  EXPECT_TRUE(status_of(quick).has_seat());
  EXPECT_FALSE(status_of(slow).has_seat());
  loaded = true;
  hasty.place_races();
  EXPECT_TRUE(status_of(slow).has_seat());
  EXPECT_EQ(std::max<int>(asked[0], asked[1]), 3);
}

TEST_F(Queue, RacesStayInTheirRegionAndAnInstanceLeavesThePoolWithItsLease) {
  StandInInstance dead(redis, 9, "north", 1ms);
  StandInInstance north(redis, 1, "north");
  StandInInstance south(redis, 9, "south");
  format.set_grid(1);
  format.set_region("north");
  join("a");
  const v1::Ticket waits = join("b");
  format.set_region("south");
  join("c");
  hasty.place_races();
  EXPECT_THAT(grids_on(dead), IsEmpty());
  EXPECT_THAT(grids_on(north), ElementsAre("a"));
  EXPECT_THAT(grids_on(south), ElementsAre("c"));
  EXPECT_FALSE(status_of(waits).gone());
}

}  // namespace
}  // namespace hairpin::test
