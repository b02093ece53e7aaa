#pragma once

#include <map>
#include <memory>

#include "client/netcode/race_view.hpp"
#include "client/render/driving_aids.hpp"
#include "client/render/gpu.hpp"
#include "client/render/graphics.hpp"
#include "client/render/stereo.hpp"
#include "client/scenery/scenery.hpp"

namespace hairpin::render {

struct RendererSettings {
  /// Ogre's parameters for drawing in the game's window. With none, it opens one of its own.
  std::map<std::string, std::string> window;
  glm::ivec2 size{1280, 720};
  /// Mesa's software renderer is many times slower with it, and so goes without unless this is set.
  bool anisotropy_in_software = false;
};

/// Draws the world with Ogre, and Dear ImGui's lists over it. Use it on the window's thread only.
class Renderer {
 public:
  /// Throws Error if there is no OpenGL 3.3.
  explicit Renderer(const RendererSettings& settings);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  void resize(glm::ivec2 size);
  void set_graphics(const Graphics& graphics);

  /// Only the sky is drawn until `show_race` has followed it.
  void show_scenery(std::shared_ptr<const scenery::Scenery> scenery);
  /// Its cars, its weather and its time of day.
  void show_race(const rules::RaceSettings& settings);

  /// Moves the cars and the camera, and all that `seconds` change. `view` must be of the race last
  /// shown.
  void advance(const netcode::RaceView& view, const CameraView& camera, float seconds);

  void set_aids(const DrivingAids& aids);

  /// After the shown terrain's samples, or its cover's pixels, have changed there.
  void refresh_land(const track::Area& reshaped, const track::Area& repainted);

  /// Between frames, once ImGui's fonts have been built anew.
  static void take_fonts();

  /// After this, and until `draw` or `skip_frame`, the interface may be laid out.
  static void begin_frame();
  static void skip_frame();

  /// If there is a `copy`, the frame is also put there.
  DrawCount draw(track::RgbImage* copy = nullptr);
  /// For a headset at the camera, with no motion blur. The window shows the eyes side by side.
  DrawCount draw(const Stereo& stereo, track::RgbImage* copy = nullptr);
  /// OpenGL's names for the textures that the eyes were last drawn to.
  std::array<unsigned, 2> eye_pictures() const;

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace hairpin::render
