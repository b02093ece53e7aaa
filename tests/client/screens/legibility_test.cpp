// What keeps chat, names and paint readable on a crowded screen.

#include "client/ui/panels.hpp"
#include "client/ui/scrolling.hpp"
#include "client/ui/wrapping.hpp"
#include "tests/client/easel.hpp"

namespace hairpin::test {
namespace {

using Legibility = Easel;

TEST_F(Legibility, AChatCountsTheMessagesOutOfViewAndNotTheirRows) {
  const ui::List chat{.name = "Chat", .count = 14, .entry_starts = {0, 4, 6, 11}};
  EXPECT_EQ(ui::out_of_view_words(chat, 6, 14), "2 more above");
  EXPECT_EQ(ui::out_of_view_words(chat, 0, 6), "2 more below");
  EXPECT_EQ(ui::out_of_view_words(chat, 1, 12), "1 more above   \u00B7   1 more below");
  EXPECT_EQ(ui::out_of_view_words({.name = "Rows", .count = 14}, 6, 14), "6 more above");
}

TEST_F(Legibility, AMessageEndsInAnEllipsisOnlyIfItIsCut) {
  paint([](const ui::Canvas& canvas) {
    const std::string words = "Mind the first corner, which tightens just where the kerb ends";
    const auto whole = canvas.wrap(ui::Font::label, 150, words);
    EXPECT_EQ(ui::wrap_and_cut(canvas, ui::Font::label, 150, words, whole.size()), whole);
    const auto cut = ui::wrap_and_cut(canvas, ui::Font::label, 150, words, 2);
    EXPECT_THAT(cut, ElementsAre(whole.front(), testing::EndsWith("\u2026")));
    EXPECT_LE(canvas.width_of(ui::Font::label, cut.back()), 150);
  });
}

TEST_F(Legibility, AListOfNamesBreaksOnlyBetweenThem) {
  paint([](const ui::Canvas& canvas) {
    const std::vector<std::string> names(5, "Jean de la Tour");
    const float width = canvas.width_of(ui::Font::body, "Jean de la Tour, Jean de la Tour, Jean");
    EXPECT_EQ(
        ui::wrap_between(canvas, width, names),
        "Jean de la Tour, Jean de la Tour,\nJean de la Tour, Jean de la Tour,\nJean de la Tour");
  });
}

TEST_F(Legibility, OnlyADarkChipHasAPaleEdge) {
  const auto has_edge = [this](std::uint32_t rgb) {
    const auto corners = paint([rgb](const ui::Canvas& canvas) {
      ui::draw_paint_chip(canvas, {{10, 10}, {8, 20}}, {rgb});
    });
    return std::ranges::count(corners, IM_COL32(0xAE, 0xB7, 0xC6, 0xFF), &ImDrawVert::col) > 0;
  };
  EXPECT_TRUE(has_edge(0x16181D));
  EXPECT_FALSE(has_edge(0x1F7BEA));
}

}  // namespace
}  // namespace hairpin::test
