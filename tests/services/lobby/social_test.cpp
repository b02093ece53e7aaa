#include <thread>

#include "services/common/clock.hpp"
#include "services/common/refusal.hpp"
#include "services/lobby/friendships.hpp"
#include "services/lobby/group_rules.hpp"
#include "services/lobby/group_store.hpp"
#include "services/lobby/invitations.hpp"
#include "services/lobby/news.hpp"
#include "services/lobby/players.hpp"
#include "services/lobby/schedule.hpp"
#include "services/lobby/sign_ins.hpp"
#include "tests/support/stores.hpp"

namespace hairpin::test {
namespace {

class SocialLife : public WithStores {
 protected:
  static constexpr std::int64_t minute = 60'000;
  static constexpr std::int64_t day = minute * 60 * 24;

  v1::Player newcomer(const std::string& name) {
    v1::SignInGuestRequest request;
    request.set_name(name);
    return sign_ins.sign_in_guest(request).player();
  }

  bool befriend(const v1::Player& player, const v1::Player& other, bool wanted = true) {
    v1::SetFriendRequest request;
    request.set_player_id(player.id());
    request.set_name(other.name());
    request.set_wanted(wanted);
    return lobby::set_friend(database, request);
  }

  void make_ada_and_bo_friends() {
    befriend(ada, bo);
    befriend(bo, ada);
    lobby::note_online(redis, {ada.id(), bo.id()}, now);
  }

  void mute(const v1::Player& player, const v1::Player& other) {
    v1::SetMuteRequest request;
    request.set_player_id(player.id());
    request.set_name(other.name());
    request.set_muted(true);
    lobby::set_mute(database, request);
  }

  void invite(const v1::Player& player, const v1::Player& other) {
    v1::InviteRequest request;
    request.set_player_id(player.id());
    request.set_name(other.name());
    lobby::invite(database, redis, request);
  }

  /// Moves the player to a new room, and returns its code.
  std::string open_room(const v1::Player& player, bool listed, const std::string& scheduled = {}) {
    std::string code;
    lobby::GroupEdit::make(redis, [&](lobby::GroupEdit& edit) {
      if (v1::Group* old = edit.of_player(player.id())) {
        lobby::remove_member(*old, player.id());
      }
      v1::Group& group = edit.create();
      *group.mutable_room() = two_seat_room();
      group.mutable_room()->set_listed(listed);
      group.set_scheduled_id(scheduled);
      lobby::add_member(group, player);
      code = group.code();
    });
    return code;
  }

  static v1::Room two_seat_room() {
    v1::Room room;
    room.set_name("Cup");
    room.mutable_format()->set_track("ring");
    room.mutable_format()->set_grid(2);
    return room;
  }

  std::string schedule(std::int64_t starts_at_ms, int repeat_days) {
    v1::AddScheduledRaceRequest request;
    request.set_starts_at_ms(starts_at_ms);
    request.set_repeat_days(repeat_days);
    request.set_reminder_minutes(10);
    return lobby::add_scheduled_race(database, request, two_seat_room(), now).id();
  }

  v1::ScheduledRace sign_up(const v1::Player& player, const std::string& id, bool wanted = true) {
    v1::SetSignUpRequest request;
    request.set_player_id(player.id());
    request.set_id(id);
    request.set_wanted(wanted);
    return lobby::set_sign_up(database, request, now);
  }

  v1::GetNewsResponse news(const v1::Player& player) {
    return lobby::news_for(database, redis, racers, player.id(), now);
  }
  v1::Friend ada_as_bo_sees_her() { return news(bo).friends().at(0); }

  lobby::SignIns sign_ins{database, std::chrono::days(10)};
  v1::Player ada = newcomer("Ada");
  v1::Player bo = newcomer("Bo");
  v1::Player cy = newcomer("Cy");
  lobby::RacerPlaces racers;
  std::int64_t now = services::unix_milliseconds();
};

TEST_F(SocialLife, AFriendshipNeedsBothAndEitherCanEndIt) {
  EXPECT_FALSE(befriend(ada, bo));
  EXPECT_FALSE(befriend(ada, bo)) << "Asking twice is not the other's agreement.";
  EXPECT_THAT(news(ada).asked(), ElementsAre("Bo"));
  EXPECT_THAT(news(ada).friends(), IsEmpty());
  EXPECT_THAT(news(bo).requests(), ElementsAre("Ada"));
  EXPECT_TRUE(befriend(bo, ada));
  EXPECT_EQ(ada_as_bo_sees_her().name(), "Ada");
  EXPECT_THAT(news(bo).requests(), IsEmpty());
  befriend(bo, ada, false);
  EXPECT_EQ(news(ada).ByteSizeLong(), 0);
  EXPECT_THAT(error_of([&] { befriend(ada, ada); }), HasSubstr("your own name"));
}

TEST_F(SocialLife, TwoWhoAskEachOtherAtOnceBecomeFriends) {
  for (int round = 0; round < 10; ++round) {
    befriend(ada, bo, false);
    {
      const std::jthread other([&] { befriend(ada, bo); });
      befriend(bo, ada);
    }
    EXPECT_EQ(news(ada).friends_size(), 1);
  }
}

TEST_F(SocialLife, RequestsAndFriendsAreLimited) {
  const auto give = [&](const v1::Player& player, int count, bool agreed) {
    database.query(R"(
        WITH others AS (INSERT INTO players (id, name, bot) SELECT $1 || n, n, false
                        FROM generate_series(1, $2) n RETURNING id)
        INSERT INTO friendships (asker_id, asked_id, agreed) SELECT $1, id, $3 FROM others)",
                   player.id(), count, agreed);
  };
  give(ada, lobby::max_friend_requests, false);
  give(bo, lobby::max_friends, true);
  EXPECT_THAT(error_of([&] { befriend(ada, cy); }), HasSubstr("still unanswered"));
  befriend(cy, ada);
  befriend(cy, bo);
  EXPECT_TRUE(befriend(ada, cy));
  EXPECT_THAT(error_of([&] { befriend(bo, cy); }), HasSubstr("200 friends"));
}

TEST_F(SocialLife, OnlyTheNewestRequestsToOnePlayerAreKeptAndShown) {
  make_ada_and_bo_friends();
  database.query(R"(
      WITH others AS (INSERT INTO players (id, name, bot) SELECT 'fan ' || n, n, false
                      FROM generate_series(1, 100) n RETURNING id, name)
      INSERT INTO friendships (asker_id, asked_id, asked_at)
      SELECT id, $1, now() - name::int * interval '1 minute' FROM others)",
                 ada.id());
  database.query("UPDATE friendships SET asked_at = now() - interval '1 day' WHERE agreed");
  befriend(cy, ada);
  const std::vector<lobby::Contact> contacts = lobby::contacts_of(database, ada.id());
  ASSERT_EQ(contacts.size(), 101);
  EXPECT_EQ(contacts.front().name, cy.name());
  EXPECT_EQ(contacts.at(99).name, "99");
  EXPECT_EQ(contacts.back().name, bo.name()) << "A friend is never pushed out.";
  EXPECT_EQ(news(ada).requests_size(), 50);
}

TEST_F(SocialLife, APrivateRoomsCodeIsShownOnlyWithAnInvitationToThatRoom) {
  make_ada_and_bo_friends();
  EXPECT_THAT(error_of([&] { invite(ada, bo); }), HasSubstr("not in a party"));
  const std::string code = open_room(ada, false);
  EXPECT_EQ(ada_as_bo_sees_her().doing(), "room");
  EXPECT_EQ(ada_as_bo_sees_her().code() + ada_as_bo_sees_her().track(), "");
  befriend(ada, cy);
  EXPECT_THAT(error_of([&] { invite(ada, cy); }), HasSubstr("Only a friend"));
  invite(ada, bo);
  EXPECT_EQ(ada_as_bo_sees_her().code(), code);
  EXPECT_NE(ada_as_bo_sees_her().invitation(), "");

  open_room(ada, false);
  EXPECT_EQ(ada_as_bo_sees_her().code() + ada_as_bo_sees_her().invitation(), "");
  const std::string listed = open_room(ada, true);
  EXPECT_EQ(ada_as_bo_sees_her().code(), listed);
}

TEST_F(SocialLife, AMutedPlayersRequestsAndInvitationsAreNotShown) {
  make_ada_and_bo_friends();
  open_room(ada, false);
  invite(ada, bo);
  befriend(cy, bo);
  mute(bo, ada);
  mute(bo, cy);
  EXPECT_EQ(ada_as_bo_sees_her().invitation(), "");
  EXPECT_THAT(news(bo).requests(), IsEmpty());
  EXPECT_THAT(news(cy).asked(), ElementsAre("Bo")) << "They cannot tell that they are muted.";
}

TEST_F(SocialLife, PlayersAreOnlineWhileTheyAreHeardFromOrRaceAndAPrivateRaceStaysHidden) {
  make_ada_and_bo_friends();
  EXPECT_THAT(lobby::list_online(database, redis, now).names(), ElementsAre("Ada", "Bo"));
  now += lobby::online_for.count();
  EXPECT_EQ(lobby::list_online(database, redis, now).count(), 0);
  EXPECT_EQ(ada_as_bo_sees_her().doing(), "offline");

  v1::ListRacesResponse running;
  running.add_races()->set_id("race");
  running.mutable_races(0)->add_connected_ids(ada.id());
  lobby::Racers finder(redis, [&] { return running; });
  racers = *finder.find(now);
  EXPECT_THAT(lobby::list_online(database, redis, now).names(), ElementsAre("Ada"));
  EXPECT_EQ(ada_as_bo_sees_her().race(), "race");
  running.mutable_races(0)->set_is_private(true);
  racers = *finder.find(now + 1000);
  EXPECT_EQ(ada_as_bo_sees_her().doing(), "racing");
  EXPECT_EQ(ada_as_bo_sees_her().race(), "");
}

TEST_F(SocialLife, DeletingAnAccountRemovesItsFriendshipsAndSignUps) {
  make_ada_and_bo_friends();
  befriend(cy, ada);
  sign_up(ada, schedule(now + day, 0));
  lobby::delete_player(database, ada.id());
  EXPECT_THAT(news(bo).friends(), IsEmpty());
  EXPECT_THAT(lobby::list_online(database, redis, now).names(), ElementsAre("Bo"));
  lobby::announce_changes(database, [](const auto&) {});
  EXPECT_THAT(database.query("SELECT FROM friendships UNION ALL SELECT FROM sign_ups"), IsEmpty());
}

TEST_F(SocialLife, AScheduledRaceRemindsAndAdmitsFromItsOpeningUntilItsStart) {
  EXPECT_THAT(error_of([&] { schedule(now - minute, 0); }), HasSubstr("has passed"));
  const std::string id = schedule(now + 30 * minute, 0);
  const auto admit = [&](const v1::Player& player) {
    return lobby::admit_to_scheduled_race(database, player.id(), id, now).id();
  };
  EXPECT_EQ(sign_up(ada, id).sign_ups(), 1);
  now += 20 * minute - 1;
  EXPECT_THAT(news(ada).reminders(), IsEmpty());
  EXPECT_THAT(error_of([&] { admit(ada); }), HasSubstr("not open yet"));
  ++now;
  EXPECT_EQ(news(ada).reminders_size(), 1);
  EXPECT_THAT(news(bo).reminders(), IsEmpty());

  const std::string room = admit(bo);
  EXPECT_THAT(error_of([&] { admit(cy); }), HasSubstr("is full")) << "Ada's seat is kept for her.";
  now += 9 * minute;
  EXPECT_EQ(admit(cy), room) << "But not up to the start.";
  now -= 9 * minute;
  EXPECT_EQ(admit(ada), room);
  open_room(ada, true, room);
  EXPECT_THAT(news(ada).reminders(), IsEmpty());
  sign_up(bo, id, false);
  EXPECT_EQ(admit(cy), room);

  now += 10 * minute;
  EXPECT_THAT(lobby::scheduled_races(database, {}, now), IsEmpty());
  EXPECT_THAT(error_of([&] { admit(ada); }), HasSubstr("started already"));
}

TEST_F(SocialLife, ARepeatingRaceMovesOnToItsNextStartWithNobodySignedUp) {
  const std::int64_t start = now + minute;
  const std::string weekly = schedule(start - 14 * day, 7);
  const std::string daily = schedule(start, 1);
  const v1::ScheduledRace first = sign_up(ada, daily);
  EXPECT_EQ(sign_up(ada, weekly).starts_at_ms(), start);
  now = start;
  const auto next = lobby::scheduled_races(database, ada.id(), now);
  ASSERT_EQ(next.size(), 2);
  EXPECT_EQ(next[0].starts_at_ms(), start + day);
  EXPECT_EQ(next[1].starts_at_ms(), start + 7 * day);
  EXPECT_EQ(next[0].sign_ups(), 0);
  EXPECT_NE(lobby::scheduled_room(next[0]).id(), lobby::scheduled_room(first).id());
  EXPECT_TRUE(sign_up(ada, daily).signed_up());
  lobby::remove_scheduled_race(database, daily);
  EXPECT_EQ(lobby::scheduled_races(database, {}, now).size(), 1);
}

}  // namespace
}  // namespace hairpin::test
