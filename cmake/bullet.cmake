# Bullet is compiled here, from Debian's source package, because a replay must give the same bits
# everywhere. A system's own build calls the C maths library, and on ARM64 it fuses multiply-adds.
# To build with no network, unpack the archive and pass -DFETCHCONTENT_SOURCE_DIR_BULLET=FOLDER.

include(FetchContent)
set(bullet_archive debian/pool/main/b/bullet/bullet_3.24+dfsg.orig.tar.xz)
FetchContent_Declare(bullet
  URL http://deb.debian.org/${bullet_archive} http://archive.debian.org/${bullet_archive}
  URL_HASH SHA256=43c1edae2024ba18bb5d7bfd3bb2394b066a79151a29789504a2d8efcdc333d7
  SOURCE_SUBDIR none)  # Its own CMake files are not used.
FetchContent_MakeAvailable(bullet)

set(bullet_sources btLinearMathAll.cpp btBulletCollisionAll.cpp btBulletDynamicsAll.cpp)
list(TRANSFORM bullet_sources PREPEND ${bullet_SOURCE_DIR}/src/)
add_library(bullet STATIC ${bullet_sources})
target_include_directories(bullet SYSTEM PUBLIC ${bullet_SOURCE_DIR}/src)
target_link_libraries(bullet PUBLIC hairpin::maths)
# On some systems Bullet would use vector instructions, which add in another order.
target_compile_definitions(bullet PUBLIC __BT_DISABLE_SSE__)
target_compile_options(bullet
  PUBLIC "SHELL:-include core/physics/bullet_maths.hpp"
  PRIVATE -w -ffp-contract=off -fno-math-errno -fno-sanitize=all)
install(FILES ${bullet_SOURCE_DIR}/LICENSE.txt DESTINATION share/doc/hairpin RENAME copyright.bullet)
