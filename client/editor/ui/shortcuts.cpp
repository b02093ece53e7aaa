#include <imgui.h>

#include "client/editor/ui/panels.hpp"

namespace hairpin::editor {
namespace {

struct Shortcut {
  SDL_Keycode code;
  bool control;
  std::string_view keys;
  std::string_view deed;  ///< Empty if another shortcut's row in the help describes this one too.
  std::function<void(Workshop&)> act;
};

void let_go(Workshop& shop) {
  shop.selection.clear();
  shop.sketch = {};
  shop.notice.clear();
}

void finish_sketch(Workshop& shop) {
  if (shop.tool == Tool::road && !shop.sketch.knots.empty()) {
    shop.build_road(false);
  }
}

void resize_brush(Workshop& shop, float factor) {
  if (shop.brush() != nullptr) {
    shop.brush()->radius *= factor;
  }
}

auto opening(Dialog dialog) {
  return [=](Workshop& shop) { shop.open(dialog); };
}

const std::vector<Shortcut>& shortcuts() {
  static const std::vector<Shortcut> all{
      {SDLK_f, false, "F", "Look at the selection, or the whole course", &Workshop::look_at_work},
      {SDLK_v, false, "V", "One view, or four",
       [](Workshop& shop) { shop.four_views = !shop.four_views; }},
      {SDLK_a, true, "Ctrl+A", "Select all that the tool works on",
       [](Workshop& shop) { shop.selection = shop.things(); }},
      {SDLK_ESCAPE, false, "Esc", "Select nothing", let_go},
      {SDLK_d, true, "Ctrl+D, Delete", "Duplicate, delete", &Workshop::duplicate_selection},
      {SDLK_DELETE, false, {}, {}, &Workshop::remove_selection},
      {SDLK_g, false, "G, T", "Drop to the ground, align to the slope", &Workshop::drop_selection},
      {SDLK_t, false, {}, {}, &Workshop::align_selection},
      {SDLK_RETURN, false, "Enter", "End a road without closing it", finish_sketch},
      {SDLK_LEFTBRACKET, false, "[ and ]", "A smaller or larger brush",
       [](Workshop& shop) { resize_brush(shop, 0.8F); }},
      {SDLK_RIGHTBRACKET, false, {}, {}, [](Workshop& shop) { resize_brush(shop, 1.25F); }},
      {SDLK_z, true, "Ctrl+Z, Ctrl+Y", "Undo, redo", &Workshop::undo},
      {SDLK_y, true, {}, {}, &Workshop::redo},
      {SDLK_s, true, "Ctrl+S, Ctrl+Q", "Save, quit", &Workshop::save},
      {SDLK_q, true, {}, {}, &Workshop::ask_to_quit},
      {SDLK_i, true, "Ctrl+I", "Import a model", opening(Dialog::import)},
      {SDLK_F5, false, "F5, F6", "Drive, or watch the AI",
       [](Workshop& shop) { shop.test_drive(false); }},
      {SDLK_F6, false, {}, {}, [](Workshop& shop) { shop.test_drive(true); }},
      {SDLK_F7, false, "F7, Ctrl+P", "Check, publish", &Workshop::check},
      {SDLK_p, true, {}, {}, opening(Dialog::publish)},
      {SDLK_F1, false, {}, {}, opening(Dialog::help)}};
  return all;
}

}  // namespace

void obey(Workshop& shop, const Key& key) {
  if (key.code == SDLK_ESCAPE || key.code == SDLK_F5 || key.code == SDLK_F6) {
    if (shop.drive) {
      shop.end_drive();
      return;
    }
  }
  // A drag refers to objects by their indexes, so the lists must not change during one.
  if (!shop.is_at_work() || ImGui::GetIO().WantTextInput ||
      ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    return;
  }
  if (key.code >= SDLK_1 && key.code <= SDLK_9) {
    shop.choose(static_cast<Tool>(key.code - SDLK_1));
  }
  const SDL_Keycode code = key.code == SDLK_z && key.shift ? SDLK_y : key.code;
  for (const Shortcut& each : shortcuts()) {
    if (each.code == code && each.control == key.control) {
      each.act(shop);
    }
  }
}

std::vector<std::pair<std::string_view, std::string_view>> controls() {
  std::vector<std::pair<std::string_view, std::string_view>> rows{
      {"Right drag", "Go round the view; with Shift, look about"},
      {"Middle drag, wheel", "Slide the view, zoom"},
      {"W A S D, Q, E", "Fly; faster with Shift"},
      {"1 to 9", "The tools"},
      {"Arrows, ring, square", "Move, turn, scale; in steps with Ctrl"}};
  for (const Shortcut& each : shortcuts()) {
    if (!each.deed.empty()) {
      rows.emplace_back(each.keys, each.deed);
    }
  }
  return rows;
}

}  // namespace hairpin::editor
