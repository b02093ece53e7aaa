hairpin_library(render
  PUBLIC hairpin::scenery
  PRIVATE OgreMain OgreOverlay)
target_include_directories(hairpin_render SYSTEM PRIVATE ${IMGUI_INCLUDE_DIR})
# Plugins are loaded by their full names, since the short ones come only with the -dev package.
target_compile_definitions(hairpin_render PRIVATE
  OGRE_PLUGIN_DIR="${OGRE_PLUGIN_DIR}" OGRE_PLUGIN_VERSION="${OGRE_VERSION}")
