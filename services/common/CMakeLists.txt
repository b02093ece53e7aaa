hairpin_library(common
  SOURCES http_message.cpp http_server.cpp metrics.cpp migrations.cpp options.cpp postgres.cpp
          race_records.cpp redis.cpp rpc.cpp service.cpp worker.cpp
  PUBLIC hairpin::base hairpin::proto hairpin::rules spdlog::spdlog Threads::Threads
  PRIVATE Boost::headers CLI11::CLI11 PkgConfig::hiredis PkgConfig::pqxx PkgConfig::prometheus)
