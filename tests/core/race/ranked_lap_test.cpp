#include "core/race/ranked_lap.hpp"

#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using race::Conditions;

/// Two cars are carried round a ring at 30 m/s, and the second goes where it is told.
class CarriedLaps {
 public:
  explicit CarriedLaps(race::Weather weather = race::Weather::clear, int laps = 3)
      : race_(ring_, settings_for(weather, laps)) {}

  /// Goes on to `laps` from the line, with the other car `lead` metres ahead.
  void go_to(float laps, float lead = -100) {
    for (; distance_ < laps * ring_->road.length() + 2; distance_ += 0.5F) {
      race_.put(0, distance_, 0, 30);
      race_.put(1, distance_ + lead, 0, 30);
      race_.hold({}, 1);
    }
  }

  const race::Standing& standing() const { return race_.standing(0); }
  float wetness() const { return race_.wetness(); }

 private:
  race::Settings settings_for(race::Weather weather, int laps) const {
    race::Settings settings = settings_on(*ring_, 2, 0, laps);
    settings.options.weather = weather;
    return settings;
  }

  TrackPointer ring_ = track_from(circle_csv(100));
  GreenRace race_;
  float distance_ = -6;
};

constexpr float pushing = -4;  // m, which is less than a car's length

TEST(RankedLap, APushVoidsThatLapAndNotTheNext) {
  CarriedLaps laps;
  laps.go_to(0.3F);
  laps.go_to(0.31F, pushing);
  laps.go_to(1);
  EXPECT_GT(laps.standing().best_lap_ms, 0);
  EXPECT_EQ(laps.standing().ranked_lap_ms(), 0);
  laps.go_to(2);
  EXPECT_EQ(laps.standing().ranked_lap(Conditions::dry),
            (race::RankedLap{laps.standing().last_lap_ms, false, false}));
}

TEST(RankedLap, APushUpToTheLineVoidsTheLapAfterItToo) {
  CarriedLaps laps;
  laps.go_to(0.9F);
  laps.go_to(0.95F, pushing);
  laps.go_to(2);
  EXPECT_EQ(laps.standing().ranked_lap_ms(), 0);
  laps.go_to(3);
  EXPECT_GT(laps.standing().ranked_lap_ms(), 0);
}

TEST(RankedLap, ATowIsMarked) {
  CarriedLaps laps;
  laps.go_to(0.3F);
  laps.go_to(0.4F, 10);
  laps.go_to(1);
  EXPECT_EQ(laps.standing().ranked_lap(Conditions::dry),
            (race::RankedLap{laps.standing().last_lap_ms, false, true}));
}

TEST(RankedLap, RainAndSnowAreWet) {
  for (const race::Weather weather : {race::Weather::rain, race::Weather::snow}) {
    CarriedLaps laps(weather);
    laps.go_to(1);
    EXPECT_EQ(laps.standing().ranked_lap(Conditions::dry).time_ms, 0);
    EXPECT_EQ(laps.standing().ranked_lap(Conditions::wet).time_ms, laps.standing().last_lap_ms);
  }
}

TEST(RankedLap, ShowersGiveADryLapAndAWetOneAndNoneBetween) {
  constexpr int count = 10;
  CarriedLaps laps(race::Weather::showers, count);
  int partly_wet = 0;
  for (int lap = 1; lap <= count; ++lap) {
    const auto before = laps.standing().ranked_laps;
    const bool began_soaked = laps.wetness() == 1;
    laps.go_to(static_cast<float>(lap) - 0.01F);
    EXPECT_EQ(laps.standing().lap_is_clean, began_soaked || laps.wetness() == 0)
        << "The HUD tells the player from this.";
    laps.go_to(static_cast<float>(lap));
    if (!began_soaked && laps.wetness() > 0) {
      ++partly_wet;
      EXPECT_EQ(laps.standing().ranked_laps, before);
      EXPECT_EQ(laps.standing().ranked_lap(Conditions::wet).time_ms, 0);
    }
  }
  EXPECT_GT(partly_wet, 0);
  EXPECT_GT(laps.standing().ranked_lap(Conditions::dry).time_ms, 0);
  EXPECT_GT(laps.standing().ranked_lap(Conditions::wet).time_ms, 0);
}

}  // namespace
}  // namespace hairpin::test
