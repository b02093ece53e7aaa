#include "client/render/sun_shadows.hpp"

#include <OgreCamera.h>
#include <OgreGpuProgramManager.h>
#include <OgreLight.h>
#include <OgreMaterialManager.h>
#include <OgreShadowCameraSetup.h>

namespace hairpin::render {
namespace {

constexpr std::array<float, 2> map_widths{36, 240};  // m
constexpr float map_depth = 400;                     // m

class FollowingShadows : public Ogre::ShadowCameraSetup {
 public:
  explicit FollowingShadows(int map_size) : map_size_(static_cast<float>(map_size)) {}

  void getShadowCamera(const Ogre::SceneManager* /*scene*/, const Ogre::Camera* camera,
                       const Ogre::Viewport* /*viewport*/, const Ogre::Light* light,
                       Ogre::Camera* shadow_camera, std::size_t map) const override {
    const float width = map_widths.at(map);
    shadow_camera->setProjectionType(Ogre::PT_ORTHOGRAPHIC);
    shadow_camera->setOrthoWindow(width, width);
    shadow_camera->setNearClipDistance(1);
    shadow_camera->setFarClipDistance(map_depth);
    Ogre::SceneNode& node = *shadow_camera->getParentSceneNode();
    node.setOrientation(light->getParentSceneNode()->getOrientation());

    // Moved in whole texels, or the edges of shadows would crawl.
    const Ogre::Vector3 centre =
        camera->getDerivedPosition() + camera->getDerivedDirection() * 0.38F * width;
    Ogre::Vector3 seen = node.getOrientation().Inverse() * centre;
    const float texel = width / map_size_;
    seen.x = std::floor(seen.x / texel) * texel;
    seen.y = std::floor(seen.y / texel) * texel;
    seen.z += map_depth / 2;
    node.setPosition(node.getOrientation() * seen);
  }

 private:
  float map_size_;
};

}  // namespace

void set_sky(Ogre::SceneManager& scene, const Daylight& daylight, float overcast) {
  const auto shared = Ogre::GpuProgramManager::getSingleton().getSharedParameters("sun");
  shared->setNamedConstant("toward_sun", to_ogre(daylight.toward_light));
  shared->setNamedConstant("sunlight", to_ogre(daylight.light));
  shared->setNamedConstant("sky_tint", to_ogre(daylight.sky_tint));
  shared->setNamedConstant("overcast", overcast);
  if (scene.hasLight("sun")) {
    aim(*scene.getLight("sun")->getParentSceneNode(), -daylight.toward_light);
  }
}

void add_sun(Ogre::SceneManager& scene, int map_size) {
  const auto shared = Ogre::GpuProgramManager::getSingleton().getSharedParameters("sun");
  shared->setNamedConstant("shadow_texel",
                           map_size == 0 ? 0.0F : 1.0F / static_cast<float>(map_size));
  if (map_size == 0) {
    return;
  }
  Ogre::Light* sun = scene.createLight("sun");
  sun->setType(Ogre::Light::LT_DIRECTIONAL);
  scene.getRootSceneNode()->createChildSceneNode()->attachObject(sun);

  scene.setShadowTechnique(Ogre::SHADOWTYPE_TEXTURE_MODULATIVE_INTEGRATED);
  scene.setShadowTextureCountPerLightType(Ogre::Light::LT_DIRECTIONAL, map_widths.size());
  scene.setShadowTextureSettings(static_cast<std::uint16_t>(map_size), map_widths.size(),
                                 Ogre::PF_DEPTH32F);
  scene.setShadowTextureSelfShadow(true);
  scene.setShadowCasterRenderBackFaces(false);
  scene.setShadowTextureCasterMaterial(
      Ogre::MaterialManager::getSingleton().getByName("shadow_caster"));
  scene.setShadowCameraSetup(std::make_shared<FollowingShadows>(map_size));
}

}  // namespace hairpin::render
