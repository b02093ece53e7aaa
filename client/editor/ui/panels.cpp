#include "client/editor/ui/panels.hpp"

#include "client/editor/ui/actions.hpp"
#include "client/editor/ui/widgets.hpp"
#include "core/base/text.hpp"

namespace hairpin::editor {
namespace {

using namespace widgets;

bool bar_button(const std::string& words, const std::string& key, bool is_lit = false,
                bool is_enabled = true) {
  ImGui::BeginDisabled(!is_enabled);
  const bool pressed = button(words, 0, is_lit);
  ImGui::EndDisabled();
  tip(key);
  ImGui::SameLine();
  return pressed;
}

void draw_tool_bar(Editor& editor) {
  const auto gap = [] { ImGui::SameLine(0, 20 * point()); };
  ImGui::SetCursorPosY(8 * point());
  for (int tool = 0; tool < std::ssize(tool_names); ++tool) {
    if (bar_button(std::string(tool_names.at(tool)), std::to_string(tool + 1),
                   editor.tool == static_cast<Tool>(tool))) {
      editor.choose(static_cast<Tool>(tool));
    }
  }
  gap();
  if (bar_button("Undo", "Ctrl+Z", false,
                 editor.document().draft().can_undo() || !editor.sketch.knots.empty())) {
    editor.undo();
  }
  if (bar_button("Redo", "Ctrl+Y", false, editor.document().draft().can_redo())) {
    editor.redo();
  }
  if (bar_button("Save", "Ctrl+S")) {
    save(editor);
  }
  gap();
  if (bar_button("Four views", "V", editor.four_views)) {
    editor.four_views = !editor.four_views;
  }
  if (bar_button("Drive", "F5")) {
    test_drive(editor, false);
  }
  if (bar_button("Watch AI", "F6")) {
    test_drive(editor, true);
  }
  gap();
  if (bar_button("Check", "F7")) {
    run_check(editor);
  }
  if (bar_button("Publish", "Ctrl+P")) {
    editor.open(Dialog::publish);
  }
  if (bar_button("Keys", "F1")) {
    editor.open(Dialog::help);
  }
}

/// Draws the notice over the foot of the view, as tall as it needs to be.
void draw_notice(const Editor& editor) {
  const auto [corner, size] = work_area();
  const float padding = ImGui::GetStyle().WindowPadding.x;
  const Vec2 words = from_imgui(
      ImGui::CalcTextSize(editor.notices.text().c_str(), nullptr, false, size.x - 8 * padding));
  const Vec2 box = words + 2.0F * from_imgui(ImGui::GetStyle().WindowPadding) + Vec2(2, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 6 * point());
  panel("Notice", corner + Vec2((size.x - box.x) / 2, size.y - box.y - padding), box,
        [&] { text(editor.notices.text(), editor.notices.is_problem() ? ui::gold : ui::white); });
  ImGui::PopStyleVar();
}

void draw_status(const Editor& editor) {
  const track::Track& track = editor.track();
  ImGui::SetCursorPosY(6 * point());
  text(fmt::format(
      "{}  ·  {}  ·  {}  ·  Right drag turns the view, middle drag or W A S D moves it, and the "
      "wheel zooms.",
      excerpt(track.title),
      track.is_open_country() ? "open country"
                              : fmt::format("{:.2f} km of road", track.road.length() / 1000),
      editor.document().has_changes() ? "not saved" : "no changes"));
}

}  // namespace

void stamp_button(Editor& editor, const std::string& words, Kind kind, int variant, int columns) {
  Stamp& stamp = editor.stamps.at(static_cast<int>(editor.tool));
  if (button(words, columns, stamp.kind == kind && stamp.variant == variant)) {
    stamp = {kind, variant};
  }
}

void draw_panels(Editor& editor) {
  const Vec2 window = from_imgui(ImGui::GetIO().DisplaySize);
  const auto [corner, size] = work_area();
  const float foot = corner.y + size.y;
  panel("Tools", Vec2(0), {window.x, corner.y}, [&] { draw_tool_bar(editor); });
  panel("Tool", {0, corner.y}, {corner.x, size.y}, [&] {
    draw_tool_panel(editor);
    draw_inspector(editor);
  });
  panel("Status", {0, foot}, {window.x, window.y - foot}, [&] { draw_status(editor); });
  if (!editor.notices.text().empty()) {
    draw_notice(editor);
  }
  draw_dialog(editor);
  if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
    editor.commit();
  }
}

}  // namespace hairpin::editor
