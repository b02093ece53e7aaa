#include "client/ui/picture.hpp"

#include <bit>

#include <imgui.h>

namespace hairpin::ui {

void draw_picture(const Canvas& canvas, const Box& box, std::uintptr_t id, float opacity) {
  constexpr float rounding = 8;
  const Box pixels = canvas.to_pixels(box);
  const Vec2 end = pixels.at(1, 1);
  ImGui::GetBackgroundDrawList()->AddImageRounded(
      std::bit_cast<ImTextureID>(id), {pixels.corner.x, pixels.corner.y}, {end.x, end.y}, {0, 1},
      {1, 0}, ImGui::ColorConvertFloat4ToU32({1, 1, 1, opacity}),
      rounding * pixels.size.x / box.size.x, ImDrawFlags_RoundCornersTop);
}

}  // namespace hairpin::ui
