// The web pages, and what the server says of itself.

#include <nlohmann/json.hpp>

#include "core/base/version.hpp"
#include "core/physics/time_step.hpp"
#include "core/wire/packet.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "services/gateway/call.hpp"

namespace hairpin::gateway {
namespace {

using services::HttpResponse;
using services::json_response;

/// Reads the web pages' files, keyed by name. A request only picks from this map, so it can never
/// name a file on the disk.
std::map<std::string, HttpResponse> read_site() {
  const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                 {".css", "text/css; charset=utf-8"},
                                                 {".js", "text/javascript; charset=utf-8"},
                                                 {".svg", "image/svg+xml"},
                                                 {".yaml", "application/yaml"}};
  std::map<std::string, HttpResponse> files;
  for (const auto& entry : std::filesystem::directory_iterator(share_folder() / "web")) {
    if (const auto type = types.find(entry.path().extension()); type != types.end()) {
      files[entry.path().filename()] = {
          200, type->second, read_file(entry), {{"Cache-Control", "max-age=60"}}};
    }
  }
  return files;
}

HttpResponse describe_server(const std::string& tls_key) {
  return json_response({{"name", "Hairpin"},
                        {"version", version()},
                        {"protocol_version", wire::protocol_version},
                        {"physics_version", physics::version},
                        {"tls_key", tls_key},
                        {"tracks", "/api/v1/tracks"}});
}

HttpResponse report_health(const Call& /*call*/) {
  return json_response({{"status", "ok"}});
}

HttpResponse report_readiness(const Call& call) {
  call.backends.check_serving();
  return report_health(call);
}

}  // namespace

std::vector<Route> site_routes(const std::function<std::string()>& tls_key) {
  const auto file = [files = std::make_shared<std::map<std::string, HttpResponse>>(read_site())](
                        const std::string& name) {
    if (!files->contains(name)) {
      throw services::Refusal(services::Reason::not_found, "There is no such file.");
    }
    return files->at(name);
  };
  // Every page is served as index.html, whose script chooses what to show from the path.
  const auto page = [file](const Call&) { return file("index.html"); };
  return {{"GET", "/", Access::anyone, page},
          {"GET", "/now", Access::anyone, page},
          {"GET", "/leaderboards", Access::anyone, page},
          {"GET", "/leaderboards/{track}", Access::anyone, page},
          {"GET", "/sign-in", Access::anyone, page},
          {"GET", "/recover", Access::anyone, page},
          {"GET", "/operator", Access::anyone, page},
          {"GET", "/operator/{section}", Access::anyone, page},
          {"GET", "/daily", Access::anyone, page},
          {"GET", "/leagues", Access::anyone, page},
          {"GET", "/leagues/{league}", Access::anyone, page},
          {"GET", "/leagues/{league}/manage", Access::anyone, page},
          {"GET", "/players/{name}", Access::anyone, page},
          {"GET", "/races/{id}", Access::anyone, page},
          {"GET", "/races/{id}/replay", Access::anyone, page},
          {"GET", "/stewards", Access::anyone, page},
          {"GET", "/static/{file}", Access::anyone,
           [file](const Call& call) { return file(call.path.at("file")); }},
          {"GET", "/api/v1/openapi.yaml", Access::anyone,
           [file](const Call&) { return file("openapi.yaml"); }},
          {"GET", "/api/v1/version", Access::anyone,
           [tls_key](const Call&) { return describe_server(tls_key()); }},
          {"GET", "/healthz", Access::anyone, report_health},
          {"GET", "/readyz", Access::anyone, report_readiness}};
}

}  // namespace hairpin::gateway
