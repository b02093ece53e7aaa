#pragma once

#include <functional>

#include <imgui.h>

#include "client/ui/canvas.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {

/// Lays the interface out with no window.
class Easel : public testing::Test {
 protected:
  Easel() {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
  }
  ~Easel() override { ImGui::DestroyContext(); }

  /// Returns the corners of all that was drawn.
  std::vector<ImDrawVert> paint(const std::function<void(const ui::Canvas&)>& draw) {
    fonts.refresh(window);
    ImGui::GetIO().DisplaySize = {window.x, window.y};
    ImGui::NewFrame();
    draw(ui::Canvas(fonts));
    const ImVector<ImDrawVert>& corners = ImGui::GetBackgroundDrawList()->VtxBuffer;
    ImGui::EndFrame();
    return {corners.begin(), corners.end()};
  }

  Vec2 window{1280, 720};
  text::Fonts fonts;
};

}  // namespace hairpin::test
