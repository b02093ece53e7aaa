#pragma once

#include <filesystem>

#include "client/render/renderer.hpp"

namespace hairpin::present {

/// An unused name in the user's folder of screenshots.
std::filesystem::path new_screenshot_path();

/// Draws a frame, and saves it as a PNG file unless `screenshot` is empty.
render::DrawCount draw_frame(render::Renderer& renderer, const render::Scene& scene,
                             std::span<const render::View> views,
                             const std::filesystem::path& screenshot);

}  // namespace hairpin::present
