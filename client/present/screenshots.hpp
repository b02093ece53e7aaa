#pragma once

#include <filesystem>

#include "client/render/renderer.hpp"

namespace hairpin::present {

/// In the user's folder of screenshots.
std::filesystem::path new_screenshot_path();

/// And saves it as a PNG file, unless `screenshot` is empty.
render::DrawCount draw_frame(render::Renderer& renderer, const std::filesystem::path& screenshot,
                             const render::Stereo* stereo = nullptr);

}  // namespace hairpin::present
