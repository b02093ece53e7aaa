#include "tests/client/studio.hpp"

#include "client/ui/lens.hpp"
#include "core/physics/placement.hpp"
#include "platform/files.hpp"

namespace hairpin::test {
namespace {

constexpr float studio_distance = 2250;  // m along the road

std::optional<render::Renderer> shared_renderer;
std::optional<present::RaceScene> last_scene;
std::vector<render::View> last_views;

/// It has to go before the libraries that it uses are unloaded.
class RendererLife : public testing::Environment {
  void TearDown() override { shared_renderer.reset(); }
};
const auto* const renderer_life = testing::AddGlobalTestEnvironment(new RendererLife);

Vec3 pixel_at(const track::RgbImage& image, int x, int y) {
  return {image.at(x, y, 0), image.at(x, y, 1), image.at(x, y, 2)};
}

template <class Measure>
auto mean_over(Patch patch, Measure measure) {
  decltype(measure(0, 0)) sum(0);
  for (int y = patch.low.y; y < patch.high.y; ++y) {
    for (int x = patch.low.x; x < patch.high.x; ++x) {
      sum += measure(x, y);
    }
  }
  return sum / static_cast<float>((patch.high.x - patch.low.x) * (patch.high.y - patch.low.y));
}

glm::ivec2 pixel_of(const render::CameraView& camera, Vec3 point) {
  const ui::Lens lens(camera.position, camera.target, camera.up, camera.field_of_view, Shot::size);
  const Vec2 seen = lens.project(point).value_or(Vec2(-100));
  return {seen.x, Shot::size.y - seen.y};
}

}  // namespace

bool Shot::shows(Vec3 point) const {
  const glm::ivec2 pixel = pixel_of(camera, point);
  return glm::clamp(pixel, all.low + 3, all.high - 3) == pixel;
}

Patch Shot::at(Vec3 point, int radius) const {
  EXPECT_TRUE(shows(point));
  const glm::ivec2 pixel =
      glm::clamp(pixel_of(camera, point), all.low + radius, all.high - radius - 1);
  return {pixel - radius, pixel + radius + 1};
}

Vec3 Shot::colour(Patch patch) const {
  return mean_over(patch, [&](int x, int y) { return pixel_at(image, x, y); });
}

float Shot::brightness(Patch patch) const {
  return glm::dot(colour(patch), Vec3(0.3F, 0.55F, 0.15F));
}

float Shot::contrast(Patch patch) const {
  return std::sqrt(mean_over(patch, [&](int x, int y) {
    const float own = pixel_at(image, x, y).g;
    return square(own - pixel_at(image, x - 1, y).g) + square(own - pixel_at(image, x, y - 1).g);
  }));
}

float Comparison::change(Patch patch) const {
  return mean_over(patch, [&](int x, int y) {
    return glm::dot(glm::abs(pixel_at(on.image, x, y) - pixel_at(off.image, x, y)), Vec3(1.0F / 3));
  });
}

const present::Stage& Studio::stage() {
  static const auto built =
      present::build_stage(track::load_track(track::find_track("larch-valley")));
  return *built;
}

Vec3 Studio::road_point(float ahead, float left, float up) {
  return track().road.section(studio_distance + ahead).point(left) + up * z_axis;
}

gallery::TestScene Studio::scene(const render::CameraView& camera, std::string_view time,
                                 race::Weather weather) {
  race::Settings settings = gallery::scene_settings(stage(), time, weather);
  settings.entrants.resize(1);
  settings.entrants[0].colour = 0xE03020;
  netcode::RaceView view = present::parked_view(stage(), settings);
  physics::Body& car = *view.racers[0].body;
  car.put_at(physics::standing_pose(car.settings(), track().road.section(studio_distance), 0));
  return {settings, std::vector<gallery::TestScene::Moment>(20, {view, camera})};
}

render::CameraView Studio::from_above(Vec3 point, float height, float span) {
  return {point + height * Vec3(0, -0.01F, 1), point, 2 * std::atan(span / 2 / height)};
}

render::Graphics Studio::plain() {
  return render::Graphics(render::Quality::low).with(render::Effect::particles, false);
}

Shot Studio::shoot(const gallery::TestScene& staged, const render::Graphics& graphics) {
  return shoot(staged, std::vector<render::View>(), graphics);
}

Shot Studio::shoot(const gallery::TestScene& staged, const render::Stereo& stereo,
                   const render::Graphics& graphics) {
  return shoot(
      staged,
      std::vector<render::View>{{.camera = staged.moments.back().camera, .stereo = &stereo}},
      graphics);
}

Shot Studio::shoot(const gallery::TestScene& staged, std::vector<render::View> views,
                   const render::Graphics& graphics) {
  if (!shared_renderer) {
    shared_renderer.emplace(render::RendererSettings{{}, Shot::size, true});
    shared_renderer->show_scenery(stage().scenery);
  }
  shared_renderer->set_graphics(graphics);
  const present::RaceScene& played = last_scene.emplace(staged.play(stage(), graphics.detail()));
  last_views = views.empty() ? std::vector{played.main_view()} : std::move(views);
  Shot shot = shoot_again();
  shot.camera = staged.moments.back().camera;
  return shot;
}

Shot Studio::shoot_again() {
  Shot shot;
  render::Renderer::begin_frame();
  shot.count = shared_renderer.value().draw(last_scene.value().scene(), last_views, &shot.image);
  // For whoever has to find out why a test fails.
  if (const char* folder = std::getenv("HAIRPIN_TEST_PICTURES")) {
    static int taken = 0;
    const char* test = testing::UnitTest::GetInstance()->current_test_info()->name();
    write_file(fmt::format("{}/{:03}-{}.png", folder, ++taken, test),
               track::encode_png(shot.image));
  }
  return shot;
}

Comparison Studio::compare(const gallery::TestScene& staged, render::Effect effect,
                           const render::Graphics& graphics) {
  return {shoot(staged, graphics.with(effect, false)), shoot(staged, graphics.with(effect, true))};
}

}  // namespace hairpin::test
