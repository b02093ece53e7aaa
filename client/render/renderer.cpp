#include "client/render/renderer.hpp"

#include <Ogre.h>
#include <OgreImGuiOverlay.h>
#include <OgreOverlayManager.h>
#include <OgreOverlaySystem.h>

#include "client/render/frame.hpp"
#include "core/base/error.hpp"
#include "platform/folders.hpp"

namespace hairpin::render {
namespace {

/// Ogre's log is long, so only its errors are passed on.
class ErrorLog : public Ogre::LogListener {
 public:
  void messageLogged(const Ogre::String& message, Ogre::LogMessageLevel level, bool /*debug*/,
                     const Ogre::String& /*log*/, bool& /*skip*/) override {
    // Ogre validates a program before its samplers can have been given their units.
    if (level == Ogre::LML_CRITICAL &&
        message.find("GLSL validation result") == std::string::npos) {
      fmt::print(stderr, "Ogre: {}\n", message);
    }
  }
};

void load_resources() {
  auto& resources = Ogre::ResourceGroupManager::getSingleton();
  for (const char* folder : {"shaders", "textures"}) {
    resources.addResourceLocation(content_folder() / folder, "FileSystem", Ogre::RGN_DEFAULT);
  }
  resources.initialiseAllResourceGroups();
}

Ogre::MaterialPtr interface_material() {
  return Ogre::MaterialManager::getSingleton().getByName("ImGui/material", Ogre::RGN_INTERNAL);
}

/// Ogre makes ImGui's material for a fixed pipeline, which OpenGL 3 does not have.
void give_interface_shaders() {
  const Ogre::MaterialPtr material = interface_material();
  Ogre::Pass& pass = *material->getTechnique(0)->getPass(0);
  for (const auto& [type, file] : {std::pair(Ogre::GPT_VERTEX_PROGRAM, "interface.vert"),
                                   std::pair(Ogre::GPT_FRAGMENT_PROGRAM, "interface.frag")}) {
    const auto program = Ogre::HighLevelGpuProgramManager::getSingleton().createProgram(
        file, Ogre::RGN_DEFAULT, "glsl", type);
    program->setSourceFile(file);
    pass.setGpuProgram(type, program);
  }
  pass.getVertexProgramParameters()->setNamedAutoConstant(
      "world_view_projection", Ogre::GpuProgramParameters::ACT_WORLDVIEWPROJ_MATRIX);
  pass.getTextureUnitState(0)->setTextureFiltering(Ogre::FO_LINEAR, Ogre::FO_LINEAR, Ogre::FO_NONE);
  // The interface must leave its alpha in a headset's panel.
  pass.setSeparateSceneBlending(Ogre::SBF_SOURCE_ALPHA, Ogre::SBF_ONE_MINUS_SOURCE_ALPHA,
                                Ogre::SBF_ONE, Ogre::SBF_ONE_MINUS_SOURCE_ALPHA);
  material->reload();
}

}  // namespace

struct Renderer::Engine {
  ErrorLog errors;
  Ogre::LogManager logs;
  std::optional<Ogre::Root> root;
  std::optional<Ogre::OverlaySystem> overlays;
  Ogre::RenderWindow* window = nullptr;
  bool can_be_anisotropic = true;
  std::optional<Frame> frame;
  std::optional<Texture> panel;

  void open_window(const RendererSettings& settings) {
    logs.createLog("Ogre", true, false, true)->addListener(&errors);
    root.emplace("", "", "");
    overlays.emplace();
    root->loadPlugin(OGRE_PLUGIN_DIR "/RenderSystem_GL3Plus.so." OGRE_PLUGIN_VERSION);
    root->loadPlugin(OGRE_PLUGIN_DIR "/Codec_STBI.so." OGRE_PLUGIN_VERSION);
    root->setRenderSystem(root->getAvailableRenderers().at(0));
    root->initialise(false);
    Ogre::NameValuePairList parameters = settings.window;
    parameters.insert({"vsync", "true"});
    window =
        root->createRenderWindow("Hairpin", settings.size.x, settings.size.y, false, &parameters);
    const std::string device = root->getRenderSystem()->getCapabilities()->getDeviceName();
    can_be_anisotropic =
        settings.anisotropy_in_software || device.find("llvmpipe") == std::string::npos;
  }

  /// Ogre draws overlays only as a part of a scene, so there is an empty one.
  void add_interface_viewport() {
    Ogre::SceneManager* scene = root->createSceneManager();
    scene->addRenderQueueListener(&*overlays);
    window->addViewport(scene->createCamera("interface"))->setClearEveryFrame(false);
  }

  const Texture& draw_panel(glm::ivec2 size) {
    if (!panel || panel->size() != size) {
      panel.emplace(size, Format::colour)
          .target()
          .addViewport(window->getViewport(0)->getCamera())
          ->setBackgroundColour(Ogre::ColourValue::ZERO);
    }
    panel->target().update(false);
    return *panel;
  }

  void show_frame(track::RgbImage* copy) {
    root->_fireFrameRenderingQueued();
    if (copy != nullptr) {
      *copy = copy_of_window();
    }
    window->swapBuffers();
    root->_fireFrameEnded();
  }

  track::RgbImage copy_of_window() const {
    const auto width = window->getWidth();
    const auto height = window->getHeight();
    std::vector<std::uint8_t> rows(std::size_t{3} * width * height);
    const Ogre::PixelBox box(width, height, 1, Ogre::PF_BYTE_RGB, rows.data());
    window->copyContentsToMemory(box, box, Ogre::RenderTarget::FB_BACK);
    track::RgbImage image(static_cast<int>(width), static_cast<int>(height));
    for (int y = 0; y < image.height; ++y) {
      std::copy_n(&rows[image.index(0, image.height - 1 - y)], 3 * width, &image.at(0, y));
    }
    return image;
  }
};

Renderer::Renderer(const RendererSettings& settings) : engine_(std::make_unique<Engine>()) {
  try {
    engine_->open_window(settings);
    load_resources();
    engine_->add_interface_viewport();
    engine_->frame.emplace();
  } catch (const Ogre::Exception& error) {
    throw Error("The graphics cannot start; Hairpin needs OpenGL 3.3. {}", error.getDescription());
  }
  auto* interface = OGRE_NEW Ogre::ImGuiOverlay();
  Ogre::OverlayManager::getSingleton().addOverlay(interface);  // The manager owns it from here.
  ImGui::GetIO().IniFilename = nullptr;
  interface->show();
  give_interface_shaders();
  // The overlay learns the size of the screen from the first frame.
  begin_frame();
  draw({}, std::array{View()});
}

Renderer::~Renderer() = default;

void Renderer::resize(glm::ivec2 size) {
  engine_->window->resize(size.x, size.y);
  engine_->window->windowMovedOrResized();
}

void Renderer::set_graphics(const Graphics& graphics) {
  engine_->frame->set_graphics(graphics,
                               graphics.has(Effect::anisotropy) && engine_->can_be_anisotropic);
}

void Renderer::show_scenery(std::shared_ptr<const scenery::Scenery> scenery) {
  engine_->frame->show_scenery(std::move(scenery));
}

const Graphics& Renderer::graphics() const {
  return engine_->frame->graphics();
}

void Renderer::refresh_land(const track::Area& reshaped, const track::Area& repainted) {
  engine_->frame->refresh_land(reshaped, repainted);
}

void Renderer::take_fonts() {
  unsigned char* pixels = nullptr;
  glm::ivec2 size(0);
  ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &size.x, &size.y);
  Ogre::Texture& atlas =
      *interface_material()->getTechnique(0)->getPass(0)->getTextureUnitState(0)->_getTexturePtr();
  atlas.freeInternalResources();
  atlas.setWidth(size.x);
  atlas.setHeight(size.y);
  atlas.setNumMipmaps(0);
  atlas.createInternalResources();
  atlas.getBuffer()->blitFromMemory(Ogre::PixelBox(size.x, size.y, 1, Ogre::PF_BYTE_RGBA, pixels));
}

void Renderer::skip_frame() {
  ImGui::EndFrame();
}

void Renderer::begin_frame() {
  Ogre::ImGuiOverlay::NewFrame();
}

DrawCount Renderer::draw(const Scene& scene, std::span<const View> views, track::RgbImage* copy) {
  Engine& engine = *engine_;
  Ogre::RenderWindow& window = *engine.window;
  const glm::ivec2 size(window.getWidth(), window.getHeight());
  engine.root->_fireFrameStarted();
  DrawCount count;
  const auto worn =
      std::ranges::find_if(views, [](const View& view) { return view.stereo != nullptr; });
  if (worn != views.end()) {
    count = engine.frame->draw_eyes(scene, *worn, engine.draw_panel(size), window, size);
  } else {
    count = engine.frame->draw(scene, views, window, size);
    window.update(false);
    count.calls += static_cast<int>(window.getStatistics().batchCount);
  }
  engine.show_frame(copy);
  return count;
}

std::array<unsigned, 2> Renderer::eye_pictures() const {
  return {engine_->frame->eye_picture(0).opengl_name(),
          engine_->frame->eye_picture(1).opengl_name()};
}

}  // namespace hairpin::render
