#pragma once

// The whole server on one machine: two stores and five services under one supervisor.

#include <functional>
#include <map>

#include "core/base/address.hpp"
#include "tools/stack/data_folder.hpp"

namespace hairpin::stack {

struct StackSettings {
  std::filesystem::path data;
  std::filesystem::path tracks;     ///< May be empty.
  int port = default_gateway_port;  ///< The instances' UDP ports follow it. 0 picks free ones.
  int instances = 1;
  std::string listen = "127.0.0.1";
  std::string public_address;
  std::filesystem::path certificate;  ///< For TLS. May be empty.
  std::filesystem::path key;
  std::string trusted_proxies;  ///< Addresses or ranges, with commas between.
  /// By name, such as "token-days". A variable that this process was given wins over one of these.
  std::map<std::string, std::string> service_settings;
  std::filesystem::path config;  ///< The file that settings were read from, if any.

  bool on_loopback() const {
    return listen.starts_with("127.") || listen == "::1" || listen == "localhost";
  }
};

struct PublicPorts {
  int tcp = 0;
  std::vector<int> udp;
};

/// Starts the stack, calls `ready`, and runs it until a stop signal. Throws Error if it cannot
/// start. Either way, it returns with every process gone.
void run_stack(const StackSettings& settings,
               const std::function<void(const StackRecord&, const PublicPorts&)>& ready);

}  // namespace hairpin::stack
