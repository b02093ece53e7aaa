// Measuring, wrapping and scrolling, on the real screens.

#include "platform/files.hpp"
#include "tests/client/screens/league_test.hpp"

namespace hairpin::test {
namespace {

/// A side panel with a control of each kind, all with the same label.
class LabelledScreen : public shell::Screen {
 public:
  LabelledScreen(shell::Context& context, std::string label)
      : Screen(context, {"labelled"}), label_(std::move(label)) {}

  void show() override {
    ui::Column rows(menu());
    rows.button(label_, [] {});
    rows.toggle(label_, on_);
    rows.counter(label_, count_, 0, 9);
    rows.buttons({{label_, [] {}}, {label_, [] {}}});
    show_side_panel(rows, {"Labels"});
  }

 private:
  std::string label_;
  bool on_ = false;
  int count_ = 0;
};

class Layout : public LeagueTest {
 protected:
  ui::Box window_box() const { return {Vec2(0), window / text::pixels_per_point(window)}; }

  bool focus_is_in_the_window() {
    return window_box().contains(focused_box().corner) &&
           window_box().contains(focused_box().at(1, 1));
  }

  void expect_controls_apart_and_in_the_window() {
    std::vector<ui::Box> earlier;
    for (int left = menu().focus().count(); left > 0; --left) {
      EXPECT_TRUE(focus_is_in_the_window()) << screen() << ": " << focus();
      for (const ui::Box& box : earlier) {
        EXPECT_FALSE(box.overlaps(focused_box())) << screen() << ": " << focus();
      }
      earlier.push_back(focused_box());
      press(Kind::next);
    }
  }

  /// Opens a form that is much taller than the window.
  void open_tall_form() {
    launch_offline();
    screens::Form form{"Tall", "Words", {}, {}};
    for (int field = 0; field < fields; ++field) {
      form.fields.push_back({{std::to_string(field), 9}});
    }
    screens::open_form(*game, game->screens.top().requests(), form);
    settle();
  }

  static constexpr int fields = 25;
};

TEST_F(Layout, TheMenusFitInASmallWindowAndANarrowOne) {
  options.xr = true;
  launch();
  for (const Vec2 size : {Vec2(640, 360), Vec2(600, 800)}) {
    window = size;
    for (const auto open : {screens::open_menu,          screens::open_play,
                            screens::open_offline,       screens::open_garage,
                            screens::open_leaderboard,   screens::open_replays,
                            screens::open_server,        screens::open_settings,
                            screens::open_driving,       screens::open_display,
                            screens::open_graphics,      screens::open_sound,
                            screens::open_headset,       screens::open_offline_weekend,
                            screens::open_cups,          screens::open_controls,
                            screens::open_more_controls, screens::open_daily,
                            screens::open_daily_archive, screens::open_own_tracks}) {
      open(*game);
      settle();
      expect_controls_apart_and_in_the_window();
    }
  }
}

class CrowdLayout : public Layout, public testing::WithParamInterface<int> {
 protected:
  /// Each control comes into the window when it takes the focus, and no other lies over it then.
  void expect_every_control_in_reach() {
    for (const Vec2 size : {Vec2(640, 360), Vec2(600, 800)}) {
      window = size;
      settle();
      for (int left = menu().focus().count(); left > 0; --left) {
        EXPECT_TRUE(focus_is_in_the_window()) << screen() << ": " << focus();
        const std::string words = focus();
        act({Kind::point, {}, focused_box().at(0.5F, 0.5F) * text::pixels_per_point(window)});
        EXPECT_EQ(focus(), words) << screen();
        press(Kind::next);
      }
    }
  }
};

TEST_P(CrowdLayout, ARoomsScreensFit) {
  Json group = raced_room_of(std::min(GetParam(), race::max_racers));
  while (group["room"]["sessions"].size() < competition::max_sessions) {
    group["room"]["sessions"].push_back({{"kind", "race"}});
  }
  enter(group);
  expect_every_control_in_reach();
  for (const auto open :
       {screens::open_last_result, screens::open_sessions, screens::open_grid_order}) {
    open(*game);
    expect_every_control_in_reach();
  }
  screens::open_report(*game, {});
  expect_every_control_in_reach();
  start_qualifying(GetParam());
  show_results();
  expect_every_control_in_reach();
}

TEST_P(CrowdLayout, AQuickRacesScreensFit) {
  launch();
  ASSERT_TRUE(run_until([&] { return game->backdrop.stage() != nullptr; }));
  enter(voting_group_of(GetParam()));
  expect_every_control_in_reach();
  choose("Players");
  expect_every_control_in_reach();
  go_to(racer_name(GetParam()));
  start_qualifying(GetParam());
  show_results();
  expect_every_control_in_reach();
}

TEST_P(CrowdLayout, TheScreensOfLeaguesAndStewardsFit) {
  sign_in();
  Json rounds = none;
  Json leagues = none;
  for (int number = 1; number <= GetParam(); ++number) {
    rounds.push_back(round_of(number, "upcoming"));
    leagues.push_back(league_of(std::to_string(number), "member", none));
  }
  open_leagues(none, leagues, none);
  expect_every_control_in_reach();
  open_league(league_of("1", "member", rounds), GetParam());
  expect_every_control_in_reach();
  open_protests(GetParam());
  expect_every_control_in_reach();
  open_decided_race(std::min(GetParam(), race::max_racers));
  expect_every_control_in_reach();
}

INSTANTIATE_TEST_SUITE_P(Players, CrowdLayout, testing::Values(1, 12, 32, 64));

TEST_F(Layout, ALongLabelWidensItsPanelAndALongerOneWraps) {
  launch_offline();
  const auto button_size = [&](const std::string& label) {
    screens::open<LabelledScreen>(*game, label);
    settle();
    expect_controls_apart_and_in_the_window();
    return focused_box().size;
  };
  const std::string words = "Die Einstellungen für dieses Rennen zurücksetzen";
  const Vec2 usual = button_size("Reset");
  const Vec2 wide = button_size(words);
  const Vec2 wrapped = button_size(words + ", " + words);
  EXPECT_GT(wide.x, usual.x);
  EXPECT_EQ(wide.y, usual.y);
  EXPECT_LT(wrapped.x, window.x / 2);
  EXPECT_GE(wrapped.y, usual.y + text::points_of(ui::Font::body));
}

TEST_F(Layout, ACardGrowsWithItsWordsAndKeepsItsButtonsInTheWindow) {
  launch_offline();
  float last = 0;
  for (const std::size_t letters : {10, 400, 20'000}) {
    screens::open_problem(*game, std::string(letters, 'w'), {});
    settle();
    EXPECT_GT(focused_box().corner.y, last);
    EXPECT_TRUE(focus_is_in_the_window());
    last = focused_box().corner.y;
  }
}

TEST_F(Layout, ATallScreenFollowsTheFocusDownAndUp) {
  open_tall_form();
  const ui::Box cancel = menu().focus().box(fields);
  for (int step = 1; step < 2 * fields - 1; ++step) {
    press(step < fields ? Kind::down : Kind::up);
    ASSERT_EQ(focus(), fmt::format("{}: ", step < fields ? step : 2 * fields - 2 - step));
    ASSERT_TRUE(focus_is_in_the_window()) << step;
    ASSERT_LT(focused_box().at(0, 1).y, cancel.corner.y) << step;
  }
}

TEST_F(Layout, TheWheelScrollsATallScreenAndAClickLandsOnlyOnWhatIsShown) {
  open_tall_form();
  act({.kind = Kind::scroll, .pointer = window / 2.0F, .notches = 100});
  EXPECT_FALSE(focus_is_in_the_window());
  act({Kind::click, {}, menu().focus().box(fields - 1).at(0.5F, 0.5F)});
  EXPECT_EQ(focus(), "24: ");

  // A field that has scrolled up behind the heading is not there to be clicked.
  for (int field = 0; field < fields; ++field) {
    if (const Vec2 middle = menu().focus().box(field).at(0.5F, 0.5F); middle.y < 90) {
      act({Kind::click, {}, middle});
    }
  }
  EXPECT_EQ(focus(), "24: ");
}

TEST_F(Layout, EveryOneOfManyReplaysCanBeReached) {
  const auto folder = home.path() / "hairpin/replays";
  std::filesystem::create_directories(folder);
  for (int number = 10; number < 50; ++number) {
    write_file(folder / fmt::format("{}.replay", number), "");
  }
  launch_offline();
  choose("Replays");
  for (int number = 49; number >= 10; --number) {
    ASSERT_EQ(focus(), std::to_string(number));
    ASSERT_TRUE(focus_is_in_the_window());
    press(Kind::down);
  }
}

}  // namespace

}  // namespace hairpin::test
