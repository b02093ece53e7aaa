hairpin_library(transport
  SOURCES cancellation.cpp connection.cpp http_client.cpp known_servers.cpp resolver.cpp
          server_list.cpp stream.cpp tls.cpp
  PUBLIC Boost::headers hairpin::base Threads::Threads
  PRIVATE OpenSSL::SSL)
