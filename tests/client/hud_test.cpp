#include "client/present/hud/hud.hpp"

#include <set>

#include "client/present/car/car_hud.hpp"
#include "client/present/country/country_hud.hpp"
#include "client/present/hud/lap_times.hpp"
#include "client/present/presenters.hpp"
#include "client/ui/panels.hpp"
#include "core/modes/arena/mode.hpp"
#include "core/modes/arena/powers.hpp"
#include "tests/client/easel.hpp"
#include "tests/client/racers.hpp"
#include "tests/support/races.hpp"

namespace hairpin::test {
namespace {

using Part = std::function<void(const present::HudFrame&)>;

/// A part of the HUD, as the presenter of the frame's mode has it.
Part presented(void (*part)(const present::Presenter&, const present::HudFrame&)) {
  return [=](const present::HudFrame& frame) {
    part(*present::make_presenter(frame.track, frame.settings), frame);
  };
}

void name_tags(const present::HudFrame& frame) {
  present::draw_name_tags(frame);
}

class Hud : public Easel {
 protected:
  Hud() { car_of(view.racers[1]).state().pose.position = 500.0F * x_axis; }

  /// Of one part of it, seen from behind the first car.
  std::vector<ImDrawVert> corners_of(const Part& part) {
    return paint([&](const ui::Canvas& canvas) {
      const ui::Lens lens({-7, 0, 2}, {6, 0, 1}, z_axis, 1, canvas.size());
      part({canvas, lens, *track, map, settings, view, timing, options, true});
    });
  }

  std::optional<ui::Box> place_of(const Part& part) {
    const std::vector<ImDrawVert> corners = corners_of(part);
    Vec2 low(1e6F);
    Vec2 high(-1e6F);
    for (const ImDrawVert& corner : corners) {
      low = glm::min(low, Vec2(corner.pos.x, corner.pos.y));
      high = glm::max(high, Vec2(corner.pos.x, corner.pos.y));
    }
    return corners.empty() ? std::nullopt : std::optional(ui::Box{low, high - low});
  }

  void go_to_the_arena() {
    track = shipped_track("warehouse");
    settings.mode = "arena";
    settings.event = "round";
  }

  TrackPointer track = shipped_track();
  present::TrackMap map{*track};
  race::Settings settings = settings_on(*track, 2);
  netcode::RaceView view = view_of_cars(2);
  netcode::Timing timing{{track->road, track->events.front()}, 32};
  present::HudOptions options;
};

TEST_F(Hud, ArrowsPointToTheSideThatACarIsOnAndDoubleWhenItOverlaps) {
  EXPECT_FALSE(place_of(present::draw_cars_alongside));
  car_of(view.racers[1]).state().pose.position = {-8, 2.5F, 0};
  const ui::Box one = place_of(present::draw_cars_alongside).value();
  EXPECT_LT(one.at(1, 0).x, 500);
  car_of(view.racers[1]).state().pose.position = {-1, -2.5F, 0};
  const ui::Box two = place_of(present::draw_cars_alongside).value();
  EXPECT_GT(two.corner.x, 780);
  EXPECT_GT(two.size.x, one.size.x + 15);
}

TEST_F(Hud, ANameTagStandsOverACarThatIsNearAndAhead) {
  EXPECT_FALSE(place_of(name_tags));
  car_of(view.racers[1]).state().pose.position = {20, -5, 0};
  EXPECT_NEAR(place_of(name_tags).value().at(0.5F, 0).x, 640 + 360 / std::tan(0.5F) * 5 / 27, 3);
  car_of(view.racers[1]).state().pose.position = {-20, 0, 0};
  EXPECT_FALSE(place_of(name_tags));
}

TEST_F(Hud, TheListOfAll32IsOnTheScreenAndClearOfTheTimesAndTheNews) {
  settings = settings_on(*track, 32);
  view = view_of_cars(32);
  const auto order = [](const present::HudFrame& frame) {
    present::HudFrame held = frame;
    held.all_players = true;
    present::draw_order(held);
  };
  for (const Vec2 size : {Vec2(960, 540), Vec2(1280, 720), Vec2(800, 600)}) {
    window = size;
    view.events.assign(3, {race::countdown_ticks + 600, race::EventKind::pit_stop, 1, 0});
    const ui::Box list = place_of(order).value();
    EXPECT_LT(list.at(1, 1).x, size.x);
    EXPECT_FALSE(list.overlaps(place_of(present::draw_lap_times).value()));
    EXPECT_FALSE(list.overlaps(place_of(presented(present::draw_news)).value()));
  }
}

TEST_F(Hud, TheHelpWithTheControlsIsClearOfTheCarAndTheTimes) {
  const ui::Box help =
      place_of([&](const present::HudFrame& frame) {
        ui::draw_prompts(
            frame.canvas,
            present::make_presenter(*track, settings)->prompts(input::default_bindings(), {}));
      }).value();
  EXPECT_GT(help.corner.x, 0.7F * window.x);
  EXPECT_FALSE(help.overlaps(place_of(present::draw_lap_times).value()));
}

TEST_F(Hud, WarnsOfAJumpStartOnlyIfCarsAreNotHeld) {
  view.seconds = -0.5;
  car_of(view.racers[0]).state().controls.set_throttle(1);
  const auto advice = [&] {
    std::string words;
    corners_of([&](const present::HudFrame& frame) {
      words = present::make_presenter(*track, settings)->advice(frame);
    });
    return words;
  };
  EXPECT_EQ(advice(), "");
  settings.options.real_starts = true;
  EXPECT_THAT(advice(), HasSubstr("jump start"));
}

TEST_F(Hud, TellsOfAnIncidentOnlyTheTwoInItAndOfAPenaltyEverybody) {
  settings.entrants[0].name = "Ada";
  settings.entrants[1].name = "Ben";
  const auto presenter = present::make_presenter(*track, settings);
  const auto news = [&](race::EventKind kind, int value) {
    return presenter->announce({600, kind, 1, value}, view).news;
  };
  const race::Incident dive{590, race::IncidentKind::contact, race::Cause::dive, 1, 0, 4};
  const race::Incident spin{590, race::IncidentKind::spin, race::Cause::unclear, 1, -1, 1};
  EXPECT_EQ(news(race::EventKind::incident, race::event_value(dive, 600)),
            "Ben dived into Ada (+4)");
  EXPECT_EQ(news(race::EventKind::incident, race::event_value(spin, 600)), "");
  EXPECT_EQ(news(race::EventKind::penalty, static_cast<int>(race::Offence::cutting)),
            "Ben has 5 s added for cutting");
  EXPECT_EQ(news(race::EventKind::penalty, static_cast<int>(race::Offence::ramming)),
            "Ben has a drive-through for ramming");
}

TEST_F(Hud, AFlashIsBriefAndCanBeTurnedOff) {
  view.events = {{race::countdown_ticks + 600, race::EventKind::penalty, 0, 0}};
  EXPECT_TRUE(place_of(presented(present::draw_flash)));
  view.seconds += 1;
  EXPECT_FALSE(place_of(presented(present::draw_flash)));
  view.seconds -= 1;
  options.flashes = false;
  EXPECT_FALSE(place_of(presented(present::draw_flash)));
}

TEST_F(Hud, EachPowerUpFlashesInItsOwnColour) {
  go_to_the_arena();
  std::set<ImU32> colours;
  for (int power = 0; power < std::ssize(arena::powers); ++power) {
    const auto taker = static_cast<std::uint8_t>(arena::powers.at(power).for_taker ? 0 : 1);
    view.events = {{race::countdown_ticks + 600, arena::power_event, taker, power}};
    colours.insert(corners_of(presented(present::draw_flash)).at(0).col | IM_COL32_A_MASK);
  }
  EXPECT_EQ(colours.size(), arena::powers.size());
}

TEST_F(Hud, ARoundsTimerTurnsRedForTheLastTenSeconds) {
  go_to_the_arena();
  const auto is_red_at = [&](double seconds) {
    view.seconds = seconds;
    const auto corners = corners_of(present::draw_clock);
    return std::ranges::any_of(corners, [](const ImDrawVert& corner) {
      const ImVec4 colour = ImColor(corner.col);
      return colour.x > 0.8F && colour.y < 0.4F;
    });
  };
  EXPECT_FALSE(is_red_at(79.9));
  EXPECT_TRUE(is_red_at(80.1));
}

}  // namespace
}  // namespace hairpin::test
