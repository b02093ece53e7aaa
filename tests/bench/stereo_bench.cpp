// The time of a frame for two eyes, against that for one of them. It needs a display.

#include "client/netcode/race_thread.hpp"
#include "client/render/renderer.hpp"
#include "core/maths/statistics.hpp"
#include "tools/gallery/test_scenes.hpp"

int main() {
  using namespace hairpin;
  try {
    render::Renderer renderer({});
    const auto stage = present::build_stage(track::load_track(track::find_track("larch-valley")));
    renderer.show_scenery(stage->scenery);
    const gallery::TestScene scene = gallery::race_scene(
        *stage, gallery::scene_settings(*stage, "16:00", race::Weather::clear), 400);
    const render::Stereo both{{{{0.0315F * y_axis}, {-1.1F, -1}, {0.9F, 1}},
                               {{-0.0315F * y_axis}, {-0.9F, -1}, {1.1F, 1}}},
                              {896, 1008}};
    const std::array<render::Stereo, 3> ways{
        {both, {{both.eyes[0]}, both.size}, {{both.eyes[1]}, both.size}}};
    for (const std::string_view quality : render::quality_names) {
      renderer.set_graphics(render::Graphics(render::quality_named(quality).value()));
      present::RaceScene played = scene.play(*stage, renderer.graphics().detail());
      std::array<double, 3> ms{};
      std::array<render::DrawCount, 3> counts;
      for (std::size_t way = 0; way < ways.size(); ++way) {
        std::vector<double> times;
        for (int frame = 0; frame < 25; ++frame) {
          const double start = netcode::steady_seconds();
          track::RgbImage copy;  // To read it back is to wait for it.
          render::Renderer::begin_frame();
          counts.at(way) =
              renderer.draw(played.scene(),
                            std::array{render::View{.camera = played.main_view().camera,
                                                    .stereo = &ways.at(way)}},
                            &copy);
          times.push_back(1000 * (netcode::steady_seconds() - start));
        }
        ms.at(way) = percentile(times, 0.5);
      }
      fmt::print("{:6} both {:.1f} ms, one {:.1f} ms: {:.2f} times; calls for shadows {} and {}\n",
                 quality, ms[0], (ms[1] + ms[2]) / 2, 2 * ms[0] / (ms[1] + ms[2]),
                 counts[0].shadow_calls, (counts[1].shadow_calls + counts[2].shadow_calls) / 2);
    }
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
