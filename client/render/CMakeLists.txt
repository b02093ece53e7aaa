hairpin_library(render
  SOURCES camera.cpp car_visuals.cpp daylight.cpp mesh_data.cpp model.cpp ogre_scene.cpp pit_meshes.cpp
          renderer.cpp road_meshes.cpp scenery_meshes.cpp sun_shadows.cpp terrain_meshes.cpp
  PUBLIC hairpin::session
  PRIVATE OgreMain OgreOverlay PkgConfig::tinygltf)
target_include_directories(hairpin_render SYSTEM PRIVATE ${IMGUI_INCLUDE_DIR})
# Plugins are loaded by their full names, since the short ones come only with the -dev package.
target_compile_definitions(hairpin_render PRIVATE
  OGRE_PLUGIN_DIR="${OGRE_PLUGIN_DIR}" OGRE_PLUGIN_VERSION="${OGRE_VERSION}"
  OGRE_MEDIA_DIR="${OGRE_MEDIA_DIR}")
