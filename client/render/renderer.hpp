#pragma once

#include <map>
#include <memory>

#include "client/render/gpu.hpp"
#include "client/render/graphics.hpp"
#include "client/render/scene.hpp"
#include "client/render/view.hpp"

namespace hairpin::render {

struct RendererSettings {
  /// Ogre's parameters for drawing in the game's window. With none, it opens one of its own.
  std::map<std::string, std::string> window;
  glm::ivec2 size{1280, 720};
  /// Anisotropic filtering makes Mesa's software renderer many times slower, so it is off there
  /// unless this is set.
  bool anisotropy_in_software = false;
};

/// Draws views of a scene with Ogre, and Dear ImGui's lists over them. It knows nothing of the
/// game. Use it on the window's thread only.
class Renderer {
 public:
  /// Throws Error if there is no OpenGL 3.3.
  explicit Renderer(const RendererSettings& settings);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  void resize(glm::ivec2 size);
  void set_graphics(const Graphics& graphics);
  const Graphics& graphics() const;

  /// Uploads the scenery that every scene is then drawn in. Until there is any, only the sky is
  /// drawn.
  void show_scenery(std::shared_ptr<const scenery::Scenery> scenery);

  /// Call after the shown terrain's samples, or its cover's pixels, have changed there.
  void refresh_land(const track::Area& reshaped, const track::Area& repainted);

  /// Uploads ImGui's fonts. Call it between frames, after they have been rebuilt.
  static void take_fonts();

  /// After this, and until `draw` or `skip_frame`, the interface may be laid out.
  static void begin_frame();
  static void skip_frame();

  /// Draws each view in turn, and the interface over them. If there is a `copy`, the finished frame
  /// is also put there.
  DrawCount draw(const Scene& scene, std::span<const View> views, track::RgbImage* copy = nullptr);
  /// OpenGL's names for the textures that the eyes were last drawn to.
  std::array<unsigned, 2> eye_pictures() const;

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace hairpin::render
