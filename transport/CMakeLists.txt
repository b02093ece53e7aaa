hairpin_library(transport
  SOURCES http_client.cpp stream.cpp tls.cpp
  PUBLIC Boost::headers hairpin::base Threads::Threads
  PRIVATE OpenSSL::SSL)
