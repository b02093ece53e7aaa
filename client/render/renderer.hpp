#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>

#include "client/render/camera.hpp"
#include "client/render/mesh_data.hpp"
#include "client/session/race_view.hpp"

namespace hairpin::render {

enum class Quality { low, medium, high };

struct RendererSettings {
  std::map<std::string, std::string>
      window;  ///< Ogre's parameters for drawing in the game's window.
  glm::ivec2 size{1280, 720};
  Quality quality = Quality::medium;
};

/// Draws the world with Ogre, and Dear ImGui's lists over it. Use it on the window's thread only.
class Renderer {
 public:
  /// `load_fonts` is called once ImGui is up, before its fonts are baked. Throws Error if there is
  /// no OpenGL 3.3.
  Renderer(const RendererSettings& settings, const std::function<void()>& load_fonts);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  void resize(glm::ivec2 size);
  void show_track(const std::vector<StaticMesh>& meshes);
  /// And the light of their time of day.
  void show_cars(const rules::RaceSettings& settings);

  /// After this, and until `draw`, the interface may be laid out.
  static void begin_frame();

  /// `view` must be of the race last given to `show_cars`. `seconds` have passed since the last
  /// frame. If there is a `screenshot` path, the frame is also written there as a PNG.
  void draw(const session::RaceView& view, const CameraView& camera, float seconds,
            const std::filesystem::path& screenshot = {});

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace hairpin::render
