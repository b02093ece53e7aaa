#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using ai::Behaviour;

void damage_car(race::Race& race, int racer, float damage) {
  physics::BodyState car = race.state(racer);
  car.damage = damage;
  race.set_motion(racer, car);
}

class Tactics : public testing::Test {
 protected:
  /// Of drivers who are alike, and make no mistakes.
  race::Settings field_of(int cars, int laps, float skill = 0.7F) const {
    race::Settings settings = settings_on(*track, 0, cars, laps);
    for (race::Entrant& entrant : settings.entrants) {
      entrant.skill = skill;
      entrant.mistakes = 0;
    }
    return settings;
  }

  const TrackPointer track = shipped_track("larch-valley");
  const ai::Guides guides = ai::make_guides(*track, settings_on(*track, 1));
};

TEST_F(Tactics, ADefenderCoversTheInsideWithOneMoveHoweverTheAttackerWeaves) {
  const ai::Corner& corner = *guides[0]->next_corner(0);
  const float inside = corner.to_the_left ? 1 : -1;
  for (const float aggression : {0.0F, 1.0F}) {
    race::Settings settings = field_of(2, 3);
    settings.entrants[0].aggression = aggression;
    GreenRace race(track, settings);
    race.set_tick(1000);
    race.start_at(0, 20, guides[0]->line().offset_at(20), 55);
    ai::Field field(race, guides);
    const auto own = [&] { return race.readings(0).place.value(); };
    float furthest_in = -99;
    float given_back = 0;
    drive_until(race, field, [&] {
      race.start_at(1, own().distance - 22, 4 * std::sin(own().distance / 25), race.car(0).speed());
      furthest_in = std::max(furthest_in, inside * own().offset);
      given_back = std::max(given_back, furthest_in - inside * own().offset);
      return own().distance > corner.braking_point + 20;
    });
    EXPECT_EQ(inside * own().offset > 1, aggression > 0) << own().offset;
    EXPECT_TRUE(aggression == 0 || given_back < 1) << given_back;
  }
}

TEST_F(Tactics, ADriverWhoIsProneToMistakesLosesTimeButStaysOutOfTheBarriers) {
  std::vector<int> times;
  for (const float mistakes : {0.0F, 1.0F}) {
    race::Settings settings = field_of(1, 5, 0.3F);
    settings.entrants[0].mistakes = mistakes;
    race::Race race(track, settings);
    ai::Field field(race, guides);
    bool ran_wide = false;
    drive_until(race, field, [&] {
      ran_wide = ran_wide || field.driver(0).behaviour == Behaviour::running_wide;
      return false;
    });
    EXPECT_EQ(ran_wide, mistakes > 0);
    EXPECT_EQ(race.standing(0).contacts, 0);
    times.push_back(race.standing(0).finish_ms);
  }
  EXPECT_GT(times[1], times[0] + 1000);
}

TEST_F(Tactics, RubberBandingKeepsTheAiNearAPlayerAndIsRefusedInARankedRace) {
  race::Settings settings = field_of(2, 2);
  settings.entrants[1].ai = false;
  const auto gap_to_a_player_of = [&](float skill) {
    settings.entrants[1].skill = skill;
    race::Race race(track, settings);
    ai::Field field(race, guides);
    drive_until(race, field, [] { return false; });
    return std::abs(race.standing(0).finish_ms - race.standing(1).finish_ms);
  };
  const int unaided = gap_to_a_player_of(0.35F);
  settings.options.rubber_banding = true;
  EXPECT_LT(gap_to_a_player_of(0.35F), unaided / 2);
  settings.ranked = true;
  EXPECT_THAT(error_of([&] { race::Race(track, settings); }), HasSubstr("rubber-banding"));
}

TEST_F(Tactics, ItPitsForARepairThatIsWorthItAndServesItsPenalties) {
  GreenRace race(track, field_of(3, 4));
  damage_car(race, 0, 0.7F);
  damage_car(race, 1, 0.1F);
  race::Standing penalised = race.standing(2);
  penalised.drive_throughs = 2;
  race.set_standing(2, penalised);
  ai::Field field(race, guides);
  drive_until(race, field, [] { return false; });
  EXPECT_EQ(race.car(0).damage, 0);
  EXPECT_EQ(race.standing(0).pit_stops, 1);
  EXPECT_EQ(race.standing(1).pit_stops + race.standing(2).pit_stops, 0);
  EXPECT_TRUE(race.standing(2).finished());
  EXPECT_EQ(race.standing(2).penalty_ms, 0);
}

TEST_F(Tactics, ABrokenCarIsParkedOffTheRoadAndRetired) {
  for (int place = 0; place < 12; ++place) {
    GreenRace race(track, field_of(1, 3));
    race.set_tick(1000);
    race.start_at(0, track->road.length() * static_cast<float>(place) / 12, place % 2 == 0 ? 2 : -2,
                  20);
    damage_car(race, 0, 1);
    ai::Field field(race, guides);
    drive_until(race, field, [&] { return race.seconds() > 90; });
    const track::RoadPlace parked = race.readings(0).place.value();
    EXPECT_TRUE(race.standing(0).retired) << place;
    EXPECT_GT(std::abs(parked.offset), track->road.section(parked).side(parked.offset).width + 1)
        << place;
    EXPECT_EQ(race.standing(0).contacts + race.standing(0).resets, 0) << place;
  }
}

TEST_F(Tactics, UnderABlueFlagItLetsAnEqualDriverBy) {
  GreenRace race(track, field_of(2, 3));
  race.set_tick(1000);
  race.start_at(0, 60, 0, 40);
  race.start_at(1, 30 + track->road.length(), 0, 40);
  ai::Field field(race, guides);
  const auto lead = [&] {
    return race.standing(1).progress.travelled - race.standing(0).progress.travelled;
  };
  drive_until(race, field, [&] { return race.seconds() > 60; });
  EXPECT_GT(lead(), track->road.length() + 5);
  EXPECT_EQ(race.standing(0).contacts, 0);
}

TEST_F(Tactics, ItSlowsForAShowerAsItComes) {
  race::Settings settings = field_of(4, 3, 1);
  settings.options.weather = race::Weather::showers;
  race::Race race(track, settings);
  let_ai_drive(race);
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    const race::Standing& standing = race.standing(racer);
    EXPECT_GT(standing.last_lap_ms, 1.05 * standing.best_lap_ms);
    EXPECT_EQ(standing.contacts + standing.resets, 0);
  }
}

}  // namespace
}  // namespace hairpin::test
