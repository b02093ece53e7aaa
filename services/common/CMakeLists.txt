hairpin_library(common
  PUBLIC hairpin::platform hairpin::proto hairpin::competition spdlog::spdlog Threads::Threads
  PRIVATE CLI11::CLI11 gRPC::grpc++_reflection hairpin::transport OpenSSL::SSL PkgConfig::hiredis PkgConfig::pqxx
          PkgConfig::prometheus)
hairpin_embed(hairpin_common scripts/commit.lua)
