hairpin_library(transport
  PUBLIC Boost::headers hairpin::platform Threads::Threads
  PRIVATE OpenSSL::SSL)
