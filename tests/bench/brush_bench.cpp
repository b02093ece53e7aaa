// The processor time of each part of a stroke on the editor's largest blank land.

#include <ctime>

#include "client/editor/blank_tracks.hpp"
#include "client/editor/brushes.hpp"
#include "client/editor/preview.hpp"
#include "core/maths/statistics.hpp"

namespace {

using namespace hairpin;
using namespace hairpin::editor;

double milliseconds_for(const std::function<void()>& work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void time_strokes(Draft& draft) {
  Preview preview(draft.track());
  for (int kind = 0; kind <= static_cast<int>(BrushKind::clear); ++kind) {
    const Brush brush{static_cast<BrushKind>(kind),
                      Brush::widest_in_cells * draft.track().terrain.cell};
    std::vector<double> dabs;
    std::vector<double> ends;
    for (int stroke = 0; stroke < 5; ++stroke) {
      for (int frame = 0; frame < 60; ++frame) {
        const Vec2 at(8 * frame + 200, 100 * stroke - 200);
        dabs.push_back(milliseconds_for([&] {
          preview.follow_land(draft.track(), dab(draft, brush, at, 1.0F / 60), brush.reshapes());
        }));
      }
      ends.push_back(milliseconds_for([&] { draft.commit(); }));
    }
    fmt::print("  {:17} a dab {:5.2f} ms, at worst {:5.2f}; its end at worst {:5.2f}\n",
               brush.step_name(), percentile(dabs, 0.5), std::ranges::max(dabs),
               std::ranges::max(ends));
  }
}

}  // namespace

int main() {
  try {
    Draft draft(blank_track("Bench", *std::ranges::find(land_presets, 2049, &LandPreset::side)));
    fmt::print("Open country:\n");
    time_strokes(draft);
    draft.edit("road", [](track::Track& track) {
      for (const Vec2 at : {Vec2(500, 0), Vec2(0, 400), Vec2(-500, 0), Vec2(0, -400)}) {
        track.spline.knots.push_back({{at, track.terrain.ground(at).height}});
      }
    });
    fmt::print("Across a road:\n");
    time_strokes(draft);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
