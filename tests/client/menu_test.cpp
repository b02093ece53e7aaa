#include "client/ui/controls.hpp"
#include "tests/client/easel.hpp"

namespace hairpin::test {
namespace {

using Kind = input::MenuAction::Kind;

class Menus : public Easel {
 protected:
  void frame(const std::function<void(const ui::Canvas&)>& lay_out) {
    paint([&](const ui::Canvas& canvas) {
      menu.begin(canvas, actions);
      lay_out(canvas);
      menu.end();
    });
  }

  /// Returns what then has the focus.
  std::string press(std::initializer_list<Kind> kinds) {
    frame(screen);
    for (const Kind kind : kinds) {
      actions.push({.kind = kind, .keyless = true});
      frame(screen);
    }
    return menu.focus_words();
  }

  ui::Menu menu;
  ui::ActionQueue actions;
  std::function<void(const ui::Canvas&)> screen;
};

TEST_F(Menus, TheFocusGoesTheWayThatIsPressedAndRoundItsColumn) {
  screen = [&](const ui::Canvas&) {
    for (int cell = 0; cell < 6; ++cell) {
      ui::button(menu, {Vec2(cell % 2 * 400, cell / 2 * 60), {300, 50}}, std::to_string(cell));
    }
  };
  EXPECT_EQ(press({Kind::down}), "2");
  EXPECT_EQ(press({Kind::right}), "3");
  EXPECT_EQ(press({Kind::down, Kind::down}), "1");
  EXPECT_EQ(press({Kind::next}), "2");
  EXPECT_EQ(press({Kind::up, Kind::up}), "4");
}

TEST_F(Menus, AGamepadCanType) {
  std::string name;
  bool entered = false;
  screen = [&](const ui::Canvas&) {
    entered = ui::text_field(menu, {{0, 0}, {300, 60}}, {"NAME", 24}, name) || entered;
  };
  EXPECT_EQ(press({Kind::accept, Kind::down}), "Key: a");
  press({Kind::accept, Kind::accept, Kind::erase, Kind::down, Kind::down, Kind::accept, Kind::up,
         Kind::accept});
  EXPECT_FALSE(entered);
  EXPECT_EQ(press({Kind::down, Kind::left, Kind::accept}), "NAME: aZ");
  EXPECT_TRUE(entered);
}

TEST_F(Menus, AClickLandsOnTheSameButtonFrom720pTo4K) {
  for (const float scale : {1.0F, 1.5F, 3.0F}) {
    window = scale * Vec2(1280, 720);
    bool pressed = false;
    screen = [&](const ui::Canvas&) {
      ui::button(menu, {{0, 0}, {300, 50}}, "One");
      pressed = ui::button(menu, {{900, 600}, {300, 50}}, "Other");
    };
    frame(screen);
    actions.push({Kind::click, {}, scale * Vec2(1000, 620)});
    frame(screen);
    EXPECT_TRUE(pressed) << scale;
    EXPECT_EQ(ImGui::GetIO().Fonts->Fonts[static_cast<int>(ui::Font::body)]->FontSize, 24 * scale);
  }
}

TEST_F(Menus, NoGlyphIsTooLargeForImGuiInTheLargestWindow) {
  window = {8192, 8192};
  screen = [](const ui::Canvas& canvas) {
    canvas.text({0, 0}, ui::Font::heading, ui::white, "龘‱Ǆ⸻");
  };
  press({Kind::down});
  for (const ImFont* font : ImGui::GetIO().Fonts->Fonts) {
    for (const ImFontGlyph& glyph : font->Glyphs) {
      ASSERT_LT((glyph.X1 - glyph.X0) * (glyph.Y1 - glyph.Y0), 65'536) << glyph.Codepoint;
    }
  }
}

TEST_F(Menus, NamesInLatinCyrillicAndCjkHaveAGlyphForEveryCharacter) {
  for (const ui::Font font : {ui::Font::label, ui::Font::body, ui::Font::heading}) {
    screen = [&](const ui::Canvas& canvas) {
      canvas.text({0, 0}, font, ui::white, "Zoë Łucja Жанна 李龙 さくら 민준 \xFF");
    };
    press({Kind::down});
    for (const char16_t letter : std::u16string(u"ëŁЖа李龙さら민준")) {
      const ImFontGlyph* glyph =
          ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)]->FindGlyphNoFallback(letter);
      ASSERT_NE(glyph, nullptr) << int{letter};
      EXPECT_GT(glyph->X1 - glyph->X0, text::points_of(font) / 4) << int{letter};
    }
  }
}

}  // namespace
}  // namespace hairpin::test
