// A room's settings as its host browses, with matchmaking's own rules for what a track allows.

#include "services/lobby/room_settings.hpp"

#include "core/maths/random.hpp"
#include "core/race/mode.hpp"
#include "services/common/race_options.hpp"
#include "services/lobby/group_rules.hpp"
#include "services/matchmaking/formats.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

struct BrowsedTrack {
  std::string name;
  std::string mode;
  bool closed;
  int slots;
  std::vector<std::string> events;
};

class RoomSettings : public testing::Test {
 protected:
  v1::RaceFormat complete(const v1::RaceFormat& format) const {
    const BrowsedTrack& known = *std::ranges::find(tracks, format.track(), &BrowsedTrack::name);
    v1::TrackSummary track;
    track.set_name(known.name);
    track.set_closed(known.closed);
    for (const std::string& name : known.events) {
      v1::EventSummary& event = *track.add_events();
      event.set_name(name);
      event.set_mode(known.mode);
      event.set_goal(race::mode_named(known.mode).has_pickups ? "score" : "time");
      event.set_grid(known.slots);
    }
    return matchmaking::complete_format(format, track, {});
  }

  /// Returns the refusal, or "no error".
  std::string change(const std::function<void(v1::RoomChange&)>& fill) {
    v1::RoomChange asked;
    fill(asked);
    return error_of([&] {
      v1::Group edited = group;
      lobby::change_room(edited, asked, [&](const auto& format) { return complete(format); });
      group = edited;
    });
  }

  std::string move_to(const std::string& track) {
    return change([&](v1::RoomChange& asked) { asked.set_track(track); });
  }

  void make_room(int members, int seats) {
    group.Clear();
    ASSERT_EQ(change([&](v1::RoomChange& asked) {
                asked.set_track("circuit");
                asked.set_laps(5);
                asked.set_grid(seats);
              }),
              "no error");
    for (int index = 0; index < members; ++index) {
      v1::Player player;
      player.set_id(std::to_string(index));
      lobby::add_member(group, player);
    }
  }

  void pick_car(int member, const std::string& car) {
    v1::MemberChange asked;
    asked.set_car(car);
    lobby::change_member(group, *group.mutable_members(member), asked);
  }

  /// One change of track, or of the event on a track other than `home`.
  void browse(Random& random, const std::string& home) {
    const BrowsedTrack& track = tracks.at(random.below(static_cast<int>(tracks.size())));
    const bool seats_all = group.members_size() <= track.slots;
    EXPECT_EQ(move_to(track.name) == "no error", seats_all) << track.name;
    if (seats_all && track.name != home && random.below(2) == 0) {
      EXPECT_EQ(change([&](v1::RoomChange& asked) { asked.set_event(track.events.back()); }),
                "no error");
    }
    for (const v1::Member& member : group.members()) {
      EXPECT_EQ(catalogue::shipped_fleet_of(member.car().name()),
                race::mode_named(format().mode()).fleet);
    }
  }

  /// All that the API shows of the race and the cars.
  std::string shown() const {
    std::string words = format().ShortDebugString();
    for (const v1::Member& member : group.members()) {
      words += " " + member.car().name();
    }
    return words;
  }

  const v1::RaceFormat& format() const { return group.room().format(); }

  std::vector<BrowsedTrack> tracks{{"circuit", "circuit", true, 32, {"race", "short"}},
                                   {"kart-track", "circuit", true, 13, {"race"}},
                                   {"hill-climb", "circuit", false, 32, {"race"}},
                                   {"desert", "rally", false, 20, {"dash", "tour"}},
                                   {"shed", "arena", false, 6, {"round", "sprint"}},
                                   {"peak", "slope", false, 32, {"slalom", "park"}},
                                   {"yard", "duel", false, 2, {"duel"}}};
  v1::Group group;
};

TEST_F(RoomSettings, AnyWalkThroughTheTracksAndBackChangesNothing) {
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int members = seed % 2 == 0 ? 2 : 1 + random.below(13);
    make_room(members, members + random.below(20));
    pick_car(0, "muscle");
    change(
        [&](v1::RoomChange& asked) { asked.set_mode(seed % 3 == 0 ? "time-trial" : "circuit"); });
    const BrowsedTrack& home = tracks.at(random.below(static_cast<int>(tracks.size())));
    if (move_to(home.name) == "no error") {
      change([&](v1::RoomChange& asked) { asked.set_event(home.events.back()); });
      pick_car(members - 1, catalogue::shipped_ids(race::mode_named(home.mode).fleet).back());
    }
    const std::string start = format().track();
    const std::string before = shown();
    for (int step = 0; step < 8; ++step) {
      browse(random, start);
    }
    move_to(start);
    ASSERT_EQ(shown(), before);
  }
}

TEST_F(RoomSettings, ATrackGivesAsMuchOfWhatWasChosenAsItCan) {
  make_room(12, 24);
  pick_car(0, "muscle");
  move_to("desert");
  EXPECT_EQ(std::pair(format().laps(), format().grid()), std::pair(1, 20));
  EXPECT_EQ(group.members(0).car().name(), "muscle");
  EXPECT_EQ(group.members(1).car().name(), "rally") << "One who chose nothing has the default.";
  move_to("kart-track");
  EXPECT_EQ(std::pair(format().laps(), format().grid()), std::pair(5, 13));
  EXPECT_EQ(group.members(1).car().name(), "gt");
  EXPECT_EQ(move_to("yard"), "12 players do not fit on yard, which has 2 seats.");
  EXPECT_THAT(change([](v1::RoomChange& asked) { asked.set_grid(14); }), HasSubstr("1 to 13"));
  EXPECT_THAT(change([](v1::RoomChange& asked) { asked.set_grid(11); }), HasSubstr("do not fit"));
}

TEST_F(RoomSettings, AChangeOfModeAndBackKeepsTheEvent) {
  make_room(3, 12);
  change([](v1::RoomChange& asked) { asked.set_event("short"); });
  const std::string before = shown();
  change([](v1::RoomChange& asked) { asked.set_mode("time-trial"); });
  EXPECT_EQ(format().mode(), "time-trial");
  change([](v1::RoomChange& asked) { asked.set_mode("circuit"); });
  EXPECT_EQ(shown(), before);
}

TEST_F(RoomSettings, AChangeOfOneOptionKeepsTheOthers) {
  make_room(3, 12);
  change([](v1::RoomChange& asked) { asked.set_options_json(R"({"weather": "snow"})"); });
  change([](v1::RoomChange& asked) { asked.set_options_json(R"({"damage": false})"); });
  move_to("desert");
  EXPECT_EQ(services::options_from_text(format().options_json()),
            (race::Options{.weather = race::Weather::snow, .damage = false}));
}

TEST_F(RoomSettings, AnEventThatTheTrackHasLostGivesWay) {
  make_room(3, 12);
  change([](v1::RoomChange& asked) { asked.set_event("short"); });
  move_to("peak");
  tracks.front().events.pop_back();
  EXPECT_EQ(move_to("circuit"), "no error");
  EXPECT_EQ(format().event(), "race");
}

TEST_F(RoomSettings, SessionsThatATrackCannotRunComeBackOnOneThatCan) {
  make_room(2, 4);
  const auto ask_for_sessions = [](v1::RoomChange& asked) {
    asked.set_sessions_json(R"([{"kind": "qualifying"}, {"kind": "race", "minutes": 2}])");
  };
  EXPECT_EQ(change(ask_for_sessions), "no error");
  EXPECT_EQ(move_to("peak"), "no error");
  EXPECT_EQ(lobby::sessions_of(group.room()).size(), 1);
  EXPECT_THAT(change(ask_for_sessions), HasSubstr("Only a race on a circuit can go by time"));
  move_to("circuit");
  ASSERT_EQ(lobby::sessions_of(group.room()).size(), 2);
  EXPECT_EQ(
      services::session_from_text(lobby::session_format(group.room(), 1).session_json()).seconds,
      120);
}

TEST_F(RoomSettings, OneCarOrAClassOverridesTheMembersChoicesOnlyWhileItHolds) {
  make_room(2, 4);
  const auto choose = [&](const std::string& car) {
    v1::MemberChange asked;
    asked.set_car(car);
    return error_of([&] { lobby::change_member(group, *group.mutable_members(1), asked); });
  };
  EXPECT_EQ(choose("muscle"), "no error");
  change([](v1::RoomChange& asked) { asked.set_only_car("rally"); });
  EXPECT_EQ(group.members(1).car().name(), "rally");
  EXPECT_THAT(choose("gt"), HasSubstr("allows only: rally"));
  change([](v1::RoomChange& asked) { asked.set_car_class("gt"); });
  EXPECT_EQ(group.members(1).car().name(), "gt");
  EXPECT_THAT(change([](v1::RoomChange& asked) { asked.set_car_class("kart"); }),
              HasSubstr("no class"));
  change([](v1::RoomChange& asked) { asked.set_car_class(""); });
  EXPECT_EQ(group.members(1).car().name(), "muscle");
}

}  // namespace
}  // namespace hairpin::test
