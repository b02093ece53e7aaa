#include <set>

#include "core/bodies/fighter/controls.hpp"
#include "core/modes/duel/mode.hpp"
#include "core/modes/duel/state.hpp"
#include "tests/support/country.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using fighter::Blade;
using race::EventKind;

constexpr Vec2 from_above{0, 1};
constexpr Vec2 from_the_right{-1, 0};
const Blade lowered{{0.05F, -0.35F, -0.1F}, -z_axis};

fighter::Controls stepping(float forward) {
  fighter::Controls controls;
  controls.step_forward.set(forward);
  return controls;
}

/// Two players, `apart` metres from each other.
struct Duel : CountryRace {
  explicit Duel(float apart = 1.35F) : CountryRace(shipped_track("courtyard"), 2) {
    put_at(0, {0, 0});
    put_at(1, {apart, 0});
  }

  void put_at(int racer, Vec2 at) {
    physics::BodyState moved = state(racer);
    moved.pose.position = {at, moved.pose.position.z};
    set_motion(racer, moved);
  }

  /// Racer 0 holds `blade`, and racer 1 `guard`.
  void wield(const Blade& blade, int ticks = 1) {
    fighter::Controls striking{{}, {}, fighter::SwordOrder::toward(blade)};
    striking.sword.lag = lag;
    const fighter::Controls guarding{{}, {}, fighter::SwordOrder::toward(guard)};
    const std::array inputs{race::Input{striking}, race::Input{guarding}};
    for (int tick = 0; tick < ticks; ++tick) {
      std::ranges::copy(step(inputs), std::back_inserter(events));
    }
  }

  void swing(Vec2 side, int ticks = fighter::strike_ticks) {
    for (int tick = 1; tick <= ticks; ++tick) {
      wield(fighter::strike_from(side, static_cast<float>(tick) / static_cast<float>(ticks)));
    }
  }

  /// Both blades are made ready out of each other's reach, so that only the strike counts.
  void strike(Vec2 side, int ticks = fighter::strike_ticks) {
    const Vec2 there = state(1).pose.position;
    put_at(1, there + Vec2(3, 0));
    wield(fighter::strike_from(side, 0), 35);
    put_at(1, there);
    wield(fighter::strike_from(side, 0), 5);
    swing(side, ticks);
  }

  int harm() const { return duel::full_health - scene().mode<duel::State>().fighters[1].health; }

  Blade guard = lowered;
  std::uint8_t lag = 0;
  std::vector<race::RaceEvent> events;
};

int harm_by(Vec2 side, int ticks = fighter::strike_ticks) {
  Duel duel;
  duel.strike(side, ticks);
  EXPECT_LE(count_of(duel.events, duel::hit_event), 1);
  return duel.harm();
}

TEST(Duel, AStrikeHurtsOnceByItsSpeedAndByWhatItHits) {
  EXPECT_GT(harm_by(from_above), 1.4 * harm_by(from_the_right));
  EXPECT_GT(harm_by(from_the_right), 0);
  EXPECT_GT(harm_by(from_above), 1.5 * harm_by(from_above, 30));
  EXPECT_GT(harm_by(from_above, 30), 0);
  EXPECT_EQ(harm_by(from_above, 150), 0);
}

TEST(Duel, EveryCutLandsFromTouchingToASwordsLength) {
  for (const float apart : {0.71F, 0.9F, 1.1F, 1.4F}) {
    for (const Vec2 side : {from_above, from_the_right, -from_the_right}) {
      Duel duel(apart);
      duel.strike(side);
      EXPECT_GT(duel.harm(), 0) << apart << " m, from " << side.x << ", " << side.y;
    }
  }
}

TEST(Duel, ABladeThatRestsOrStirsInABodyHurtsOnce) {
  Duel duel(1.1F);
  duel.strike({0, 0});
  for (int stir = 0; stir < 200; ++stir) {
    duel.wield({{0.6F, stir % 2 == 0 ? -0.1F : 0.05F, 0.3F}, x_axis}, stir < 100 ? 1 : 5);
  }
  EXPECT_EQ(count_of(duel.events, duel::hit_event), 1);
  duel.wield(lowered, 40);
  const int first = duel.harm();
  duel.put_at(1, {1.35F, 0});
  duel.strike(from_above);
  EXPECT_GT(duel.harm(), first);
}

TEST(Duel, ABladeThatStartsInsideABodyHurtsAtMostOnce) {
  Duel duel(3);
  duel.wield(fighter::strike_from({0, 0}, 1), 30);
  duel.put_at(1, {1.2F, 0});
  for (int stir = 0; stir < 200; ++stir) {
    duel.wield({{0.6F, stir % 2 == 0 ? -0.1F : 0.05F, 0.3F}, x_axis});
  }
  EXPECT_LE(count_of(duel.events, duel::hit_event), 1);
  EXPECT_GT(duel.scene().mode<duel::State>().fighters[0].spent_ticks, 0) << "It never was inside.";
}

TEST(Duel, AGuardOnTheRightSideParriesAndOneOnTheWrongSideDoesNot) {
  for (const Vec2 side : {from_above, from_the_right, -from_the_right, Vec2(-0.7F, 0.7F)}) {
    Duel met;
    met.guard = fighter::guard_on(side * Vec2(-1, 1));
    met.strike(side);
    EXPECT_EQ(count_of(met.events, duel::parry_event), 1) << side.x;
    EXPECT_EQ(met.harm(), 0) << side.x;
    Duel missed;
    missed.guard =
        fighter::guard_on(side.x < -0.9F ? from_the_right : (side.x > 0 ? side : from_the_right));
    missed.strike(side);
    EXPECT_GT(missed.harm(), 0) << side.x;
  }
}

TEST(Duel, AHitIsJudgedAsItsStrikerSawItButNoFurtherBackThanTheBound) {
  const auto harm_with = [](int lag, int ticks_away) {
    Duel duel;
    duel.lag = static_cast<std::uint8_t>(lag);
    duel.wield(fighter::strike_from(from_above, 0), 40);
    duel.put_at(1, {3, 0});
    duel.wield(fighter::strike_from(from_above, 0), ticks_away);
    duel.swing(from_above);
    return duel.harm();
  };
  EXPECT_EQ(harm_with(0, 2), 0);
  EXPECT_GT(harm_with(12, 2), 0);
  EXPECT_EQ(harm_with(255, duel::longest_rewind), 0);
}

TEST(Duel, FightersStopAtEachOtherAndAtTheWalls) {
  Duel duel(4);
  duel.hold(stepping(1), 200);
  EXPECT_NEAR(glm::distance(duel.state(0).pose.position, duel.state(1).pose.position), 0.7, 0.05);
  duel.hold(stepping(-1), 600);
  EXPECT_NEAR(duel.state(1).pose.position.x, 7.8 - 0.35, 0.1);
  EXPECT_GT(duel.state(1).pose.up().z, 0.9999);
}

TEST(Duel, TwoRoundsWinItAndEachStartsAfresh) {
  Duel duel;
  for (int round = 1; round <= 2; ++round) {
    while (duel.scene().mode<duel::State>().bout.ended_at == 0) {
      duel.put_at(0, {0, 0});
      duel.put_at(1, {1.35F, 0});
      duel.strike(from_above);
    }
    EXPECT_GE(duel.harm(), duel::full_health);
    EXPECT_EQ(duel.status(0).score, round);
    duel.wield(lowered, 300);
    EXPECT_EQ(duel.harm() == 0, round == 1);
  }
  EXPECT_TRUE(duel.over());
  EXPECT_EQ(duel.standing(0).position, 1);
}

TEST(Duel, IsForTwo) {
  EXPECT_THAT(error_of([] { CountryRace alone(shipped_track("courtyard"), 1); }),
              HasSubstr("is for 2, not 1"));
}

race::Settings fencers(const track::Track& track, std::uint32_t seed) {
  race::Settings settings = settings_in(track, {}, 0, 2);
  settings.seed = seed;
  return settings;
}

TEST(Fencer, OfSkill1BeatsOneOfSkill0NineTimesInTenFromEitherSeat) {
  const TrackPointer track = shipped_track("courtyard");
  int wins = 0;
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    race::Settings settings = fencers(*track, seed);
    const int master = static_cast<int>(seed % 2);
    settings.entrants[master].skill = 1;
    settings.entrants[1 - master].skill = 0;
    race::Race race(track, settings);
    let_ai_drive(race);
    wins += race.status(master).score > race.status(1 - master).score ? 1 : 0;
  }
  RecordProperty("wins", wins);
  EXPECT_GE(wins, 90);
}

TEST(Fencer, SignalsEveryStrikeAndGoesOnTheSameFromASave) {
  const TrackPointer track = shipped_track("courtyard");
  race::Race race(track, fencers(*track, 3));
  ai::Field field(race);
  std::array<race::Input, 2> inputs{};
  std::array<int, 2> drawn_back{};
  std::array<int, 2> signalled_until{};
  std::multiset<EventKind> seen;
  Bytes saved;
  Bytes memories;
  while (!race.over()) {
    if (race.tick() == 900) {
      saved = race.save();
      memories = field.save();
    }
    field.drive_fillers(race, inputs);
    for (const race::RaceEvent& event : race.step(inputs)) {
      seen.insert(event.kind);
      if (event.kind == duel::hit_event && event.value / duel::limbs_kept > 20) {
        EXPECT_GE(signalled_until.at(event.racer), race.tick() - 25) << race.tick();
      }
    }
    for (const int racer : {0, 1}) {
      drawn_back.at(racer) = race.scene().mode<duel::State>().fighters.at(racer).blade.way.x < 0
                                 ? drawn_back.at(racer) + 1
                                 : 0;
      signalled_until.at(racer) =
          drawn_back.at(racer) > 20 ? race.tick() : signalled_until.at(racer);
    }
  }
  EXPECT_GT(seen.count(duel::parry_event), 2);
  EXPECT_GT(seen.count(duel::hit_event), 4);

  race::Race again(track, fencers(*track, 3));
  ai::Field others(again);
  again.restore(saved);
  others.restore(memories);
  while (!again.over()) {
    others.drive_fillers(again, inputs);
    again.step(inputs);
  }
  EXPECT_EQ(checksum(again), checksum(race));
}

}  // namespace
}  // namespace hairpin::test
