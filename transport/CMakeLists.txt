hairpin_library(transport
  SOURCES stream.cpp tls.cpp
  PUBLIC Boost::headers hairpin::base Threads::Threads
  PRIVATE OpenSSL::SSL)
