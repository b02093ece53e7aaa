# The binaries look for ../share/hairpin, so the build tree gets the shape of an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/hairpin)
foreach(folder content migrations web)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/hairpin/${folder}
    SYMBOLIC)
  install(DIRECTORY ${folder} DESTINATION share/hairpin)
endforeach()
install(FILES LICENSE DESTINATION share/doc/hairpin RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME hairpin)
set(CPACK_PACKAGE_CONTACT "The Hairpin authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, postgresql, redis-server, fonts-inter, libgl1-mesa-dri")
include(CPack)
