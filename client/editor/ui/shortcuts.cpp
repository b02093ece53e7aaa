#include <imgui.h>

#include "client/editor/ui/actions.hpp"
#include "client/editor/ui/panels.hpp"

namespace hairpin::editor {
namespace {

struct Shortcut {
  SDL_Keycode code;
  bool control;
  std::string_view keys;
  std::string_view
      description;  ///< Empty if another shortcut's row in the help describes this one too.
  std::function<void(Editor&)> act;
};

void select_nothing(Editor& editor) {
  editor.selection.clear();
  editor.sketch = {};
  editor.notices.clear();
}

void finish_sketch(Editor& editor) {
  if (editor.tool == Tool::road && !editor.sketch.knots.empty()) {
    editor.build_road(false);
  }
}

void resize_brush(Editor& editor, float factor) {
  if (editor.brush() != nullptr) {
    editor.brush()->radius *= factor;
  }
}

auto opening(Dialog dialog) {
  return [=](Editor& editor) { editor.open(dialog); };
}

const std::vector<Shortcut>& shortcuts() {
  static const std::vector<Shortcut> all{
      {SDLK_f, false, "F", "Look at the selection, or the whole course", &Editor::frame_selection},
      {SDLK_v, false, "V", "One view, or four",
       [](Editor& editor) { editor.four_views = !editor.four_views; }},
      {SDLK_a, true, "Ctrl+A", "Select all that the tool works on",
       [](Editor& editor) { editor.selection = editor.objects(); }},
      {SDLK_ESCAPE, false, "Esc", "Select nothing", select_nothing},
      {SDLK_d, true, "Ctrl+D, Delete", "Duplicate, delete", &Editor::duplicate_selection},
      {SDLK_DELETE, false, {}, {}, &Editor::remove_selection},
      {SDLK_g, false, "G, T", "Drop to the ground, align to the slope", &Editor::drop_selection},
      {SDLK_t, false, {}, {}, &Editor::align_selection},
      {SDLK_RETURN, false, "Enter", "End a road without closing it", finish_sketch},
      {SDLK_LEFTBRACKET, false, "[ and ]", "A smaller or larger brush",
       [](Editor& editor) { resize_brush(editor, 0.8F); }},
      {SDLK_RIGHTBRACKET, false, {}, {}, [](Editor& editor) { resize_brush(editor, 1.25F); }},
      {SDLK_z, true, "Ctrl+Z, Ctrl+Y", "Undo, redo", &Editor::undo},
      {SDLK_y, true, {}, {}, &Editor::redo},
      {SDLK_s, true, "Ctrl+S, Ctrl+Q", "Save, quit", save},
      {SDLK_q, true, {}, {}, ask_to_quit},
      {SDLK_i, true, "Ctrl+I", "Import a model", opening(Dialog::import)},
      {SDLK_F5, false, "F5, F6", "Drive, or watch the AI",
       [](Editor& editor) { test_drive(editor, false); }},
      {SDLK_F6, false, {}, {}, [](Editor& editor) { test_drive(editor, true); }},
      {SDLK_F7, false, "F7, Ctrl+P", "Check, publish", run_check},
      {SDLK_p, true, {}, {}, opening(Dialog::publish)},
      {SDLK_F1, false, {}, {}, opening(Dialog::help)}};
  return all;
}

}  // namespace

void handle_key(Editor& editor, const Key& key) {
  if (key.code == SDLK_ESCAPE || key.code == SDLK_F5 || key.code == SDLK_F6) {
    if (editor.drive) {
      end_drive(editor);
      return;
    }
  }
  // A drag refers to objects by their indexes, so the lists must not change during one.
  if (!editor.is_editing() || ImGui::GetIO().WantTextInput ||
      ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    return;
  }
  if (key.code >= SDLK_1 && key.code <= SDLK_9) {
    editor.choose(static_cast<Tool>(key.code - SDLK_1));
  }
  const SDL_Keycode code = key.code == SDLK_z && key.shift ? SDLK_y : key.code;
  for (const Shortcut& each : shortcuts()) {
    if (each.code == code && each.control == key.control) {
      each.act(editor);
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
    if (!each.description.empty()) {
      rows.emplace_back(each.keys, each.description);
    }
  }
  return rows;
}

}  // namespace hairpin::editor
