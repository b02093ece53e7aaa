# The binaries look for ../share/hairpin, so the build tree gets the shape of an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/hairpin)
foreach(folder content migrations web)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/hairpin/${folder}
    SYMBOLIC)
endforeach()

install(DIRECTORY migrations web DESTINATION share/hairpin COMPONENT services)
install(DIRECTORY content/cars content/tracks DESTINATION share/hairpin/content COMPONENT services)
install(FILES LICENSE DESTINATION share/doc/hairpin-server RENAME copyright COMPONENT services)
# These two are only for the package, so that `cmake --install` writes nothing outside its prefix.
install(FILES deploy/debian/server.conf DESTINATION /etc/hairpin COMPONENT systemd EXCLUDE_FROM_ALL)
install(FILES deploy/debian/hairpin-server.service DESTINATION lib/systemd/system
  COMPONENT systemd EXCLUDE_FROM_ALL)
if(NOT HAIRPIN_SERVER_ONLY)
  install(DIRECTORY content DESTINATION share/hairpin COMPONENT client
    REGEX "/content/(cars|tracks)$" EXCLUDE)
  install(FILES tools/blender/hairpin_props.py DESTINATION share/hairpin/blender COMPONENT client)
  install(FILES LICENSE DESTINATION share/doc/hairpin RENAME copyright COMPONENT client)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME hairpin)
set(CPACK_PACKAGE_CONTACT "The Hairpin authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# The single package was 0.1.0, with no revision, so every split one is later than it.
set(CPACK_DEBIAN_PACKAGE_RELEASE 1)
set(before_split "(<< 0.1.0-1)")

set(CPACK_COMPONENT_SERVICES_GROUP server)
set(CPACK_COMPONENT_SYSTEMD_GROUP server)
set(CPACK_DEBIAN_SERVER_PACKAGE_NAME hairpin-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The server and the hairpin command, with a systemd unit.")
# `hairpin up` needs the two stores, but a container of one service does not.
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "ca-certificates, init-system-helpers, passwd, postgresql-client")
set(CPACK_DEBIAN_SERVER_PACKAGE_RECOMMENDS "postgresql, redis-server")
set(CPACK_DEBIAN_SERVER_PACKAGE_REPLACES "hairpin ${before_split}")
set(CPACK_DEBIAN_SERVER_PACKAGE_BREAKS "hairpin ${before_split}")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA conffiles postinst postrm prerm)
list(TRANSFORM CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA PREPEND ${PROJECT_SOURCE_DIR}/deploy/debian/)

# The game needs the server's cars and tracks, and its Host button runs `hairpin up`.
set(CPACK_COMPONENT_CLIENT_GROUP game)
set(CPACK_DEBIAN_GAME_PACKAGE_NAME hairpin)
set(CPACK_DEBIAN_GAME_DESCRIPTION "The game and its track editor.")
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS
  "hairpin-server (= ${PROJECT_VERSION}-${CPACK_DEBIAN_PACKAGE_RELEASE}), postgresql, redis-server, fonts-inter, fonts-noto-cjk, libgl1-mesa-dri")
include(CPack)
