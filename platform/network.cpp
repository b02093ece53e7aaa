#include "platform/network.hpp"

#include <array>
#include <memory>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace hairpin::platform {

std::vector<LocalNetwork> local_networks() {
  const auto number_of = [](const sockaddr* address) {
    return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
  };
  ifaddrs* first = nullptr;
  getifaddrs(&first);
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> list(first, freeifaddrs);
  std::vector<LocalNetwork> networks;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr != nullptr && each->ifa_netmask != nullptr &&
        each->ifa_addr->sa_family == AF_INET &&
        (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK | IFF_POINTOPOINT)) == IFF_RUNNING) {
      networks.push_back({number_of(each->ifa_addr), number_of(each->ifa_netmask)});
    }
  }
  return networks;
}

std::string local_network_address() {
  const std::vector<LocalNetwork> networks = local_networks();
  const in_addr address{htonl(networks.empty() ? INADDR_LOOPBACK : networks.front().address)};
  std::array<char, INET_ADDRSTRLEN> text{};
  return inet_ntop(AF_INET, &address, text.data(), text.size());
}

}  // namespace hairpin::platform
