hairpin_library(transport
  PUBLIC Boost::headers hairpin::base Threads::Threads
  PRIVATE OpenSSL::SSL)
