hairpin_library(render
  SOURCES actor_visuals.cpp headset_visuals.cpp stereo.cpp
          camera.cpp camera_rig.cpp car_visuals.cpp finisher.cpp frame.cpp gpu.cpp gpu_mesh.cpp graphics.cpp
          lamps.cpp model_set.cpp plant_visuals.cpp renderer.cpp sky.cpp sun_shadows.cpp texture.cpp
          trail_camera.cpp view.cpp world_visuals.cpp
  PUBLIC hairpin::scenery
  PRIVATE OgreMain OgreOverlay)
target_include_directories(hairpin_render SYSTEM PRIVATE ${IMGUI_INCLUDE_DIR})
# Plugins are loaded by their full names, since the short ones come only with the -dev package.
target_compile_definitions(hairpin_render PRIVATE
  OGRE_PLUGIN_DIR="${OGRE_PLUGIN_DIR}" OGRE_PLUGIN_VERSION="${OGRE_VERSION}")
