#include "client/shell/gallery.hpp"

#include <functional>

#include "client/shell/test_scenes.hpp"
#include "client/shell/window.hpp"
#include "core/base/files.hpp"

namespace hairpin::shell {
namespace {

using rules::Weather;

struct GalleryView {
  std::string name;
  std::string track;  ///< Empty for the options'.
  std::string_view time;
  Weather weather;
  std::function<TestScene(const Stage&, rules::RaceSettings)> sit;
};

auto racing_for(float metres) {
  return [=](const Stage& stage, rules::RaceSettings settings) {
    return race_sitting(stage, std::move(settings), metres);
  };
}

std::vector<GalleryView> all_views() {
  return {{"grid", "larch-valley", "12:00", Weather::clear, grid_sitting},
          {"lake", "larch-valley", "17:50", Weather::clear, lake_sitting},
          {"night", "larch-valley", "23:00", Weather::rain, racing_for(70)},
          {"dust", "larch-valley", "15:30", Weather::clear, dust_sitting},
          {"snow", "larch-valley", "13:00", Weather::snow, racing_for(620)},
          {"circuit", "", "15:00", Weather::clear, racing_for(400)}};
}

}  // namespace

std::vector<std::string> gallery_views() {
  std::vector<std::string> names;
  std::ranges::transform(all_views(), std::back_inserter(names), &GalleryView::name);
  return names;
}

std::vector<std::string> draw_gallery(const LaunchOptions& options) {
  const auto own_track = track::find_track(options.track.empty() ? "marten-park" : options.track);
  const Window window(options.size);
  render::Renderer renderer({window.render_parameters(), options.size});
  renderer.set_graphics(with_switches(
      render::Graphics(options.quality.value_or(render::Quality::high)), options.effects));
  std::filesystem::create_directories(options.gallery);
  std::vector<std::string> written;
  std::shared_ptr<const Stage> stage;
  std::filesystem::path staged;
  for (const GalleryView& view : all_views()) {
    if (!options.views.empty() && std::ranges::count(options.views, view.name) == 0) {
      continue;
    }
    const auto folder = view.track.empty() ? own_track : track::find_track(view.track);
    if (std::exchange(staged, folder) != folder) {
      stage = build_stage(track::load_track(folder));
      renderer.show_scenery(stage->scenery);
    }
    view.sit(*stage, sitting_settings(*stage, view.time, view.weather)).play(renderer);
    render::Renderer::begin_frame();
    track::RgbImage picture;
    renderer.draw(&picture);
    written.push_back(options.gallery / (view.name + ".png"));
    write_file(written.back(), track::encode_png(picture));
    fmt::print(stderr, "Saved {}\n", written.back());
  }
  return written;
}

}  // namespace hairpin::shell
