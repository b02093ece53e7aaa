#include "client/render/renderer.hpp"

#include <Ogre.h>
#include <OgreImGuiOverlay.h>
#include <OgreOverlayManager.h>
#include <OgreOverlaySystem.h>

#include "client/render/car_visuals.hpp"
#include "client/render/sun_shadows.hpp"
#include "core/base/files.hpp"
#include "core/base/folders.hpp"
#include "core/track/image.hpp"

namespace hairpin::render {
namespace {

struct Preset {
  int shadow_map;
  const char* samples;
  unsigned anisotropy;
  float far_clip;  ///< m
};

Preset preset_of(Quality quality) {
  constexpr std::array<Preset, 3> presets{
      {{0, "0", 1, 1200}, {2048, "0", 4, 2200}, {4096, "4", 8, 3000}}};
  return presets.at(static_cast<std::size_t>(quality));
}

/// Ogre's log is long, so only its complaints are passed on.
class Complaints : public Ogre::LogListener {
 public:
  void messageLogged(const Ogre::String& message, Ogre::LogMessageLevel level, bool /*debug*/,
                     const Ogre::String& /*log*/, bool& /*skip*/) override {
    if (level == Ogre::LML_CRITICAL) {
      fmt::print(stderr, "Ogre: {}\n", message);
    }
  }
};

void load_resources() {
  auto& resources = Ogre::ResourceGroupManager::getSingleton();
  resources.addResourceLocation(OGRE_MEDIA_DIR "/ShadowVolume", "FileSystem", Ogre::RGN_INTERNAL);
  for (const char* folder : {"materials", "shaders", "textures"}) {
    resources.addResourceLocation(content_folder() / folder, "FileSystem", Ogre::RGN_DEFAULT);
  }
  resources.initialiseAllResourceGroups();
}

/// Ogre makes ImGui's material for a fixed pipeline, which OpenGL 3 does not have.
void give_interface_shaders() {
  const Ogre::MaterialPtr material =
      Ogre::MaterialManager::getSingleton().getByName("ImGui/material", Ogre::RGN_INTERNAL);
  Ogre::Pass& pass = *material->getTechnique(0)->getPass(0);
  auto& programs = Ogre::GpuProgramManager::getSingleton();
  pass.setGpuProgram(Ogre::GPT_VERTEX_PROGRAM,
                     programs.getByName("interface.vert", Ogre::RGN_DEFAULT));
  pass.setGpuProgram(Ogre::GPT_FRAGMENT_PROGRAM,
                     programs.getByName("interface.frag", Ogre::RGN_DEFAULT));
  pass.getTextureUnitState(0)->setTextureFiltering(Ogre::FO_LINEAR, Ogre::FO_LINEAR, Ogre::FO_NONE);
  material->reload();
}

/// One triangle over the whole screen, which the sky's shader puts behind everything.
MeshData sky_triangle() {
  return {{{Vec3(-1, -1, 0)}, {Vec3(3, -1, 0)}, {Vec3(-1, 3, 0)}}, {0, 1, 2}};
}

}  // namespace

struct Renderer::Engine {
  Complaints complaints;
  Ogre::LogManager logs;
  std::optional<Ogre::Root> root;
  std::optional<Ogre::OverlaySystem> overlays;
  Ogre::RenderWindow* window = nullptr;
  Ogre::SceneManager* scene = nullptr;
  Ogre::Camera* camera = nullptr;
  std::optional<SceneGroup> sky;
  std::optional<SceneGroup> track;
  std::optional<CarVisuals> cars;
  Daylight daylight = daylight_at({});

  void open_window(const RendererSettings& settings) {
    logs.createLog("Ogre", true, false, true)->addListener(&complaints);
    root.emplace("", "", "");
    overlays.emplace();
    root->loadPlugin(OGRE_PLUGIN_DIR "/RenderSystem_GL3Plus.so." OGRE_PLUGIN_VERSION);
    root->loadPlugin(OGRE_PLUGIN_DIR "/Codec_STBI.so." OGRE_PLUGIN_VERSION);
    root->setRenderSystem(root->getAvailableRenderers().at(0));
    root->initialise(false);
    Ogre::NameValuePairList parameters = settings.window;
    parameters.insert({{"vsync", "true"}, {"FSAA", preset_of(settings.quality).samples}});
    window =
        root->createRenderWindow("Hairpin", settings.size.x, settings.size.y, false, &parameters);
  }

  void build_scene(const Preset& preset) {
    auto& materials = Ogre::MaterialManager::getSingleton();
    // Mesa's software renderer takes minutes over one anisotropic frame.
    const bool in_software = root->getRenderSystem()->getCapabilities()->getDeviceName().find(
                                 "llvmpipe") != std::string::npos;
    const unsigned anisotropy = in_software ? 1 : preset.anisotropy;
    materials.setDefaultTextureFiltering(anisotropy > 1 ? Ogre::TFO_ANISOTROPIC
                                                        : Ogre::TFO_TRILINEAR);
    materials.setDefaultAnisotropy(anisotropy);
    load_resources();
    scene = root->createSceneManager();
    scene->addRenderQueueListener(&*overlays);
    camera = scene->createCamera("camera");
    camera->setNearClipDistance(0.4F);
    camera->setFarClipDistance(preset.far_clip);
    camera->setAutoAspectRatio(true);
    scene->getRootSceneNode()->createChildSceneNode()->attachObject(camera);
    window->addViewport(camera);
    add_sun(*scene, preset.shadow_map);

    sky.emplace(*scene);
    const Ogre::MeshPtr triangle = sky->upload(sky_triangle(), "sky");
    triangle->_setBounds(Ogre::AxisAlignedBox::BOX_INFINITE, false);
    Ogre::Entity& entity = sky->add(triangle, sky->root());
    entity.setCastShadows(false);
    entity.setRenderQueueGroup(Ogre::RENDER_QUEUE_SKIES_LATE);
  }

  void write_screenshot(const std::filesystem::path& path) const {
    const auto width = window->getWidth();
    const auto height = window->getHeight();
    std::vector<std::uint8_t> rows(std::size_t{3} * width * height);
    const Ogre::PixelBox box(width, height, 1, Ogre::PF_BYTE_RGB, rows.data());
    window->copyContentsToMemory(box, box, Ogre::RenderTarget::FB_BACK);
    track::RgbImage image(static_cast<int>(width), static_cast<int>(height));
    for (int y = 0; y < image.height; ++y) {
      std::copy_n(&rows[image.index(0, image.height - 1 - y)], 3 * width, &image.at(0, y));
    }
    write_file(path, track::encode_png(image));
  }
};

Renderer::Renderer(const RendererSettings& settings, const std::function<void()>& load_fonts)
    : engine_(std::make_unique<Engine>()) {
  try {
    engine_->open_window(settings);
    engine_->build_scene(preset_of(settings.quality));
  } catch (const Ogre::Exception& error) {
    throw Error("The graphics cannot start; Hairpin needs OpenGL 3.3. {}", error.getDescription());
  }
  auto* interface = OGRE_NEW Ogre::ImGuiOverlay();
  Ogre::OverlayManager::getSingleton().addOverlay(interface);  // Which owns it from here.
  ImGui::GetIO().IniFilename = nullptr;
  load_fonts();
  interface->show();
  give_interface_shaders();
  // The overlay learns the size of the screen from the first frame.
  begin_frame();
  draw({}, {}, 0);
}

Renderer::~Renderer() = default;

void Renderer::resize(glm::ivec2 size) {
  engine_->window->resize(size.x, size.y);
  engine_->window->windowMovedOrResized();
}

void Renderer::show_track(const std::vector<StaticMesh>& meshes) {
  SceneGroup& group = engine_->track.emplace(*engine_->scene);
  for (const StaticMesh& mesh : meshes) {
    // About its own middle, since Ogre judges distance by a node's position.
    const Vec3 middle = mesh.data.vertices[mesh.data.vertices.size() / 2].position;
    MeshData centred;
    centred.add(mesh.data, {-middle});
    Ogre::Entity& entity = group.add(group.upload(centred, mesh.material), group.root());
    entity.getParentSceneNode()->setPosition(to_ogre(middle));
    entity.setCastShadows(mesh.casts_shadow);
    entity.setRenderingDistance(mesh.draw_distance);
  }
}

void Renderer::show_cars(const rules::RaceSettings& settings) {
  engine_->cars.emplace(*engine_->scene, settings);
  engine_->daylight = daylight_at(settings.options.time);
}

void Renderer::begin_frame() {
  Ogre::ImGuiOverlay::NewFrame();
}

void Renderer::draw(const session::RaceView& view, const CameraView& camera, float seconds,
                    const std::filesystem::path& screenshot) {
  Engine& engine = *engine_;
  if (engine.cars) {
    engine.cars->update(view, camera.position, seconds);
  }
  set_sky(*engine.scene, engine.daylight, view.wetness);
  Ogre::SceneNode& node = *engine.camera->getParentSceneNode();
  node.setPosition(to_ogre(camera.position));
  aim(node, camera.target - camera.position);
  engine.camera->setFOVy(Ogre::Radian(camera.field_of_view));

  engine.root->_fireFrameStarted();
  engine.window->update(false);
  engine.root->_fireFrameRenderingQueued();
  if (!screenshot.empty()) {
    engine.write_screenshot(screenshot);
  }
  engine.window->swapBuffers();
  engine.root->_fireFrameEnded();
}

}  // namespace hairpin::render
