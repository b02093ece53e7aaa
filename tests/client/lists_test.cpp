#include <set>

#include "client/screens/parts/tables.hpp"
#include "tests/client/easel.hpp"

namespace hairpin::test {
namespace {

/// A button, and above it a list of 32 that has room for 9.
class Lists : public Easel {
 protected:
  using Action = input::MenuAction;

  Lists() { window = {960, 540}; }

  std::size_t frame() {
    return paint([&](const ui::Canvas& canvas) {
             in_view.clear();
             menu.begin(canvas, actions);
             ui::button(menu, {{100, 600}, {400, 50}}, "Back");
             lay_out();
           })
        .size();
  }

  std::string act(const Action& action) {
    actions.push(action);
    frame();
    return menu.focus_words();
  }

  static Action wheel(int notches, Vec2 pixel = {200, 200}) {
    return {.kind = Action::Kind::scroll, .pointer = pixel, .notches = notches};
  }

  void show_row(const ui::Box& row, int index) {
    EXPECT_TRUE(box.contains(row.corner) && box.contains(row.at(1, 1) - 1.0F)) << index;
    in_view.insert(index);
    ui::list_item(menu, row, {std::to_string(index)});
  }

  ui::Menu menu;
  ui::ActionQueue actions;
  ui::Box box{{100, 100}, {400, 400}};
  int own_row = 0;
  int count = 32;
  std::set<int> in_view;
  std::function<void()> lay_out = [this] {
    ui::show_list(menu, box, {"list", count, 38, 4, own_row},
                  [&](const ui::Box& row, int index) { show_row(row, index); });
  };
};

TEST_F(Lists, TheKeysReachEveryRowInOrderAndKeepItInView) {
  for (const auto kind : {Action::Kind::down, Action::Kind::next}) {
    menu = {};
    frame();
    for (int row = 0; row < count; ++row) {
      ASSERT_EQ(act({kind}), std::to_string(row));
      ASSERT_THAT(in_view, Contains(row));
    }
    EXPECT_EQ(act({kind}), "Back");
  }
  for (int row = count - 1; row >= 0; --row) {
    ASSERT_EQ(act({.kind = Action::Kind::up, .keyless = true}), std::to_string(row));
    ASSERT_THAT(in_view, Contains(row));
  }
}

TEST_F(Lists, TheWheelReachesEveryRowWhereverTheFocusIs) {
  frame();
  std::set<int> seen = in_view;
  for (int notch = 0; notch < 10; ++notch) {
    EXPECT_EQ(act(wheel(1)), "Back");
    seen.insert(in_view.begin(), in_view.end());
  }
  EXPECT_EQ(seen.size(), 32);
  EXPECT_EQ(act({Action::Kind::up}), "31");
  act(wheel(-20, {900, 10}));
  frame();
  EXPECT_THAT(in_view, AllOf(Contains(0), Contains(std::stoi(menu.focus_words()))));
}

TEST_F(Lists, AClickLandsOnTheRowThatIsShownAndOnTheScrollBar) {
  frame();
  act(wheel(2));
  EXPECT_EQ(act({Action::Kind::click, {}, 0.75F * Vec2(200, 110)}), "6");
  act({Action::Kind::click, {}, 0.75F * Vec2(495, 470)});
  EXPECT_THAT(in_view, Contains(31));
}

TEST_F(Lists, ThePlayersOwnRowIsInViewAtFirst) {
  for (own_row = 0; own_row < count; ++own_row) {
    menu = {};
    frame();
    ASSERT_THAT(in_view, Contains(own_row));
  }
}

TEST_F(Lists, OnlyAListWithMoreToShowDrawsASignOfIt) {
  count = 9;
  const std::size_t plain = frame();
  ASSERT_EQ(in_view.size(), 9);
  count = 32;
  EXPECT_GT(frame(), plain);
  EXPECT_EQ(in_view.size(), 9);
}

TEST_F(Lists, ALogFollowsItsEndUntilItIsScrolledBack) {
  lay_out = [&] {
    ui::show_log(menu, box, {"Chat", count, 38, 4},
                 [&](const ui::Box&, int index) { in_view.insert(index); });
  };
  frame();
  ++count;
  EXPECT_EQ(act({Action::Kind::up}), "Chat");
  EXPECT_THAT(in_view, Contains(32));
  for (int row = *in_view.begin(); row > 0; --row) {
    ASSERT_EQ(act({Action::Kind::up}), "Chat");
  }
  ++count;
  EXPECT_EQ(act({Action::Kind::up}), "Back");
  EXPECT_THAT(in_view, Contains(0));
  act(wheel(20));
  EXPECT_THAT(in_view, Contains(33));
}

TEST_F(Lists, WrappingKeepsEveryLetterAndFitsTheWidth) {
  const std::string words = "A few words, and then " + std::string(120, 'W') + " and the end";
  paint([&](const ui::Canvas& canvas) {
    std::string joined;
    for (const std::string& line : canvas.wrap(250, words)) {
      EXPECT_LE(canvas.paragraph_height(251, line), canvas.paragraph_height(251, "W")) << line;
      joined += line;
    }
    std::string letters = words;
    std::erase(letters, ' ');
    std::erase(joined, ' ');
    EXPECT_EQ(joined, letters);
  });
}

class ResultsTable : public Lists {
 protected:
  ResultsTable() {
    for (int racer = 0; racer < 32; ++racer) {
      results.push_back(race::as_simulated({"Racer " + std::to_string(racer), false, racer,
                                            racer + 1, true, 30'000, 90'000 + 1000 * racer}));
      results.back().slot = racer;
      settings.enter({.name = results.back().name});
    }
  }

  ui::Table table(int seat = 0) const {
    return screens::results_table(results, settings, seat, true);
  }

  race::Settings settings;
  std::vector<race::Result> results;
};

TEST_F(ResultsTable, All32CanBeReadInASmallWindowAndALargeOne) {
  lay_out = [&] {
    ui::Column column(menu);
    add_table(column, "results", table(31), [](int) {});
    column.show(box);
  };
  for (const Vec2 size : {Vec2(960, 540), Vec2(1280, 720)}) {
    window = size;
    menu = {};
    frame();
    for (int place = 32; place > 0; --place) {
      ASSERT_THAT(act({Action::Kind::up}), testing::StartsWith(std::to_string(place) + " Racer " +
                                                               std::to_string(place - 1)));
    }
  }
}

TEST_F(ResultsTable, APlayerIsFoundByTheirPlaceOnTheGrid) {
  std::ranges::reverse(settings.grid);
  settings.entrants[31].colour = 0x123456;
  const ui::TableRow from_pole = table(31).rows[0];
  EXPECT_TRUE(from_pole.is_own);
  EXPECT_EQ(from_pole.paint.value().rgb, 0x123456);
}

TEST_F(ResultsTable, ALappedCarIsBehindByLaps) {
  results[0].laps = results[1].laps = 5;
  results[2].laps = 4;
  results[3].laps = 3;
  const std::vector<ui::TableRow> rows = table().rows;
  EXPECT_EQ(rows[1].figures[1], "+1.000");
  EXPECT_EQ(rows[2].figures[1], "+1 lap");
  EXPECT_EQ(rows[3].figures[1], "+2 laps");
}

TEST_F(ResultsTable, AgainstTheClockItShowsBestLapsAndTheirGaps) {
  settings.session.kind = race::SessionKind::qualifying;
  results[1].best_lap_ms = 30'250;
  results[2].status = race::Status::dnf;
  const ui::Table shown = table();
  EXPECT_EQ(shown.headings[2], "BEST LAP");
  EXPECT_THAT(shown.rows[0].figures, ElementsAre("", "0:30.000"));
  EXPECT_THAT(shown.rows[1].figures, ElementsAre("+0.250", "0:30.250"));
  EXPECT_THAT(shown.rows[2].figures, ElementsAre("", "No time"));
}

TEST_F(ResultsTable, ADriveThatDoesNotCountHasNoPlaceTimeOrLap) {
  const std::array statuses{race::Status::dns, race::Status::dsq, race::Status::dnf};
  for (std::size_t index = 0; index < statuses.size(); ++index) {
    results[index].status = statuses.at(index);
  }
  results[0].ai_share = 1;
  results[2].ai_share = 0.4F;
  results[3].ai_share = 0.1F;
  results[4].ai = true;
  results[4].ai_share = 1;
  const std::vector<ui::TableRow> rows = table().rows;
  EXPECT_THAT(rows[0].figures, ElementsAre("-", "DNS"));
  EXPECT_THAT(rows[1].figures, ElementsAre("-", "DSQ"));
  EXPECT_THAT(rows[2].figures, ElementsAre("-", "DNF"));
  EXPECT_EQ(rows[0].place + rows[1].place + rows[2].place, 0);
  EXPECT_EQ(rows[2].note, "AI drove 40%");
  EXPECT_THAT(rows[3].figures, ElementsAre("0:30.000", "1:33.000"));
  EXPECT_EQ(rows[3].note, "AI drove 10%");
  EXPECT_THAT(rows[4].figures, ElementsAre("0:30.000", "+1.000"));
  EXPECT_EQ(rows[4].note, "");

  settings.goal = track::Goal::score;
  results[0].score = 500;
  EXPECT_THAT(table().rows[0].figures, ElementsAre("", "DNS"));
}

}  // namespace
}  // namespace hairpin::test
