#include "client/present/screenshots.hpp"

#include <fmt/chrono.h>

#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace hairpin::present {

std::filesystem::path new_screenshot_path() {
  const auto folder = user_data_folder() / "screenshots";
  std::filesystem::create_directories(folder);
  std::filesystem::path path;
  for (int copy = 1; path.empty() || std::filesystem::exists(path); ++copy) {
    path = folder / fmt::format("{:%F-%H%M%S}-{}.png", fmt::localtime(std::time(nullptr)), copy);
  }
  return path;
}

render::DrawCount draw_frame(render::Renderer& renderer, const render::Scene& scene,
                             std::span<const render::View> views,
                             const std::filesystem::path& screenshot) {
  track::RgbImage copy;
  const render::DrawCount count = renderer.draw(scene, views, screenshot.empty() ? nullptr : &copy);
  if (!screenshot.empty()) {
    write_file(screenshot, track::encode_png(copy));
    fmt::print(stderr, "Saved {}\n", screenshot.string());
  }
  return count;
}

}  // namespace hairpin::present
