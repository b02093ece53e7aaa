hairpin_library(base
  PUBLIC hairpin::maths fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE Boost::url ${UNISTRING_LIBRARY} PkgConfig::sodium PkgConfig::utf8proc PkgConfig::zstd utf8cpp)
target_compile_definitions(hairpin_base PRIVATE HAIRPIN_VERSION="${PROJECT_VERSION}")
