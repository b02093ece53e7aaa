hairpin_library(common
  SOURCES certificate.cpp http_message.cpp http_server.cpp logging.cpp metrics.cpp migrations.cpp options.cpp
          postgres.cpp proxy_header.cpp race_records.cpp readiness.cpp redis.cpp redis_change.cpp rpc.cpp self_signed.cpp
          service.cpp worker.cpp
  PUBLIC hairpin::base hairpin::proto hairpin::rules spdlog::spdlog Threads::Threads
  PRIVATE CLI11::CLI11 gRPC::grpc++_reflection hairpin::transport OpenSSL::SSL PkgConfig::hiredis PkgConfig::pqxx
          PkgConfig::prometheus)
hairpin_embed(hairpin_common scripts/commit.lua)
