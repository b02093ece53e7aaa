#include "client/shell/local_server.hpp"

#include <nlohmann/json.hpp>

#include "core/base/address.hpp"
#include "core/base/error.hpp"
#include "core/base/json.hpp"
#include "platform/folders.hpp"
#include "platform/network.hpp"
#include "transport/cancellation.hpp"

namespace hairpin::shell {
namespace {

/// Clear of a server that `./run` has started, and of its instances.
constexpr int local_server_port = default_gateway_port + 100;

platform::Command server_command(const platform::Pipe& output) {
  return {.arguments = {(program_folder() / "hairpin").string(), "up", "--json",
                        "--data=" + (user_data_folder() / "local-network").string(),
                        "--listen=0.0.0.0", "--public-address=" + platform::local_network_address(),
                        fmt::format("--port={}", local_server_port)},
          .output = output.writing_end(),
          .stop_signal = platform::StopSignal::interrupt};
}

}  // namespace

LocalServer::LocalServer() : process_(server_command(output_)) {
  output_.close_writing_end();
}

LocalServer::Report LocalServer::await_report() {
  while (!output_.is_readable()) {
    transport::cancellable_sleep(std::chrono::milliseconds(50));
  }
  const std::optional<std::string> line = output_.read_line();
  if (!line) {
    throw Error("The server stopped without saying why.");
  }
  const Json parsed = parse_json(*line, "The server's report");
  const JsonView report(parsed, "The server's report");
  if (report.has("error")) {
    throw Error("{}", report["error"]["message"].text());
  }
  return {report["url"].text(), report.has("tls_key") ? report["tls_key"].text() : ""};
}

}  // namespace hairpin::shell
