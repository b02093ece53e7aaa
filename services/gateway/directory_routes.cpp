#include "services/gateway/directory_routes.hpp"

#include <nlohmann/json.hpp>

#include "transport/bounded_call.hpp"
#include "transport/resolver.hpp"

namespace hairpin::gateway {
namespace {

bool is_public_address(const services::IpAddress& address) {
  static const services::Networks routed("0.0.0.0/0, 2000::/3");
  static const services::Networks reserved(
      "0.0.0.0/8, 10.0.0.0/8, 100.64.0.0/10, 127.0.0.0/8, 169.254.0.0/16, 172.16.0.0/12, "
      "192.0.0.0/24, 192.168.0.0/16, 198.18.0.0/15, 224.0.0.0/3");
  return routed.contain(address) && !reserved.contain(address);
}

/// Returns `announcer` as text, if the server's host is that address or a name for it.
std::string announcer_among(const Address& server, const services::IpAddress& announcer) {
  for (const std::string& ip : transport::resolve_host(server.host)) {
    if (services::parse_ip(ip) == announcer) {
      return ip;
    }
  }
  throw services::Refusal(
      services::Reason::forbidden,
      "A server can announce only itself. This came from {}, which is not an address of {}.",
      services::subscriber_of(announcer), server.host);
}

/// Asks the server itself, so that nobody else at its address can list it or choose its words.
transport::Listing fetch_listing(const Address& server, const std::string& ip) {
  try {
    const transport::HttpReply reply =
        transport::bounded_call(server, ip, {"/api/v1/listing", {}, {}});
    const Json parsed = parse_json(reply.body, "The listing");
    transport::Listing listing = transport::read_listing(JsonView(parsed, "The listing"));
    if (reply.status == 200 && listing.url == server.url()) {
      return listing;
    }
  } catch (const Error&) {
    // Every failure gets the same words, so that the answer tells nothing of what is on the port.
  }
  throw services::Refusal(
      services::Reason::invalid,
      "No Hairpin server at {} says that it announces this URL. Check that the port is open, and "
      "that an https:// URL has an authority's certificate.",
      server.url());
}

class DirectoryRoutes {
 public:
  explicit DirectoryRoutes(const DirectorySettings& settings)
      : settings_(settings), private_networks_(settings.private_networks) {}

  services::HttpResponse list(const Call& call) const {
    require_enabled();
    const auto listed =
        call.backends.directory.call(&v1::Directory::Stub::ListListings, v1::ListListingsRequest());
    std::vector<Json> servers;
    for (const std::string& listing : listed.listings_json()) {
      servers.push_back(parse_json(listing, "A listing"));
    }
    std::ranges::sort(servers, {}, [](const Json& server) {
      return std::pair(-server.value("players", 0), server.value("url", ""));
    });
    return services::json_response({{"servers", servers}});
  }

  services::HttpResponse announce(const Call& call) {
    require_enabled();
    const services::IpAddress announcer = announcer_of(call);
    if (const std::string address = call.limits.address_of(call.request); !address.empty()) {
      announcements_.spend(address);
    }
    Address server;
    call.read_body([&](const JsonView& body) {
      allow_only(body, {"url"});
      server = parse_server_url(transport::listed_url(body["url"].text()));
    });
    const transport::Listing listing = fetch_listing(
        server, services::from_caller([&] { return announcer_among(server, announcer); }));

    v1::PutListingRequest put;
    put.set_url(listing.url);
    put.set_address(services::subscriber_of(announcer, 48));
    put.set_listing_json(dump_json(transport::listing_json(listing)));
    put.set_lifetime_seconds(settings_.lifetime_seconds);
    call.backends.directory.call(&v1::Directory::Stub::PutListing, put);
    return services::json_response({{"expires_s", settings_.lifetime_seconds}});
  }

 private:
  void require_enabled() const {
    if (!settings_.enabled) {
      throw services::Refusal(services::Reason::not_found, "This server is not a directory.");
    }
  }

  /// A proxy makes every caller look like itself, and the directory must not be led to call the
  /// proxy's machine, or its own. So it refuses whatever may be a proxy's address.
  services::IpAddress announcer_of(const Call& call) const {
    const services::HttpRequest& request = call.request;
    const services::IpAddress address = services::client_address(request, call.limits.proxies());
    const bool by_unknown_proxy = request.forwarded && !request.peer.relayed &&
                                  services::parse_ip(request.peer.address) == address;
    if (by_unknown_proxy || call.limits.proxies().contain(address)) {
      throw services::Refusal(services::Reason::forbidden,
                              "This came through a proxy that hides its sender. The directory's "
                              "operator must name the proxy in trusted-proxies.");
    }
    if (!is_public_address(address) && !private_networks_.contain(address)) {
      throw services::Refusal(services::Reason::forbidden,
                              "This came from {}, which is not a public address. The directory's "
                              "operator can allow it in directory-networks.",
                              services::subscriber_of(address));
    }
    return address;
  }

  DirectorySettings settings_;
  services::Networks private_networks_;
  RateLimit announcements_{"announcements", 0.5, 20};
};

}  // namespace

void DirectorySettings::add_to(services::Options& options) {
  options.add("directory", enabled, "List the servers that announce themselves to this one");
  options.add("directory-networks", private_networks,
              "Private addresses or ranges, with commas between, that may announce too");
  options.add("directory-seconds", lifetime_seconds, 3, 3600,
              "How long a listing lasts, unless its server announces it again");
}

std::vector<Route> directory_routes(OwnListing& own, const DirectorySettings& settings) {
  const auto directory = std::make_shared<DirectoryRoutes>(settings);
  return {{"GET", "/api/v1/listing", Access::anyone,
           [&own](const Call&) {
             return services::json_response(transport::listing_json(own.current()));
           }},
          {"GET", "/api/v1/directory", Access::anyone,
           [directory](const Call& call) { return directory->list(call); }, 5},
          {"POST", "/api/v1/directory", Access::anyone,
           [directory](const Call& call) { return directory->announce(call); }, 1, false,
           Workload::announcement}};
}

}  // namespace hairpin::gateway
