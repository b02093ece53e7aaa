#include <nlohmann/json.hpp>

#include "client/session/gateway.hpp"
#include "core/base/error.hpp"
#include "tools/cli/commands.hpp"

namespace hairpin::cli {
namespace {

void give_order(const OperatorCommand& command, const std::string& target, const Json& body) {
  // A local stack's token is never sent to a server that was named instead of it.
  if (!command.server.empty() && command.token.empty() && command.data.empty()) {
    throw Error("--server needs the operator's token, in HAIRPIN_OPERATOR_TOKEN or from --data.");
  }
  const session::Gateway server(
      parse_server_url(command.server.empty() ? stack::running_stack(data_folder(command.data)).url
                                              : command.server));
  server.call(command.undo ? "DELETE" : "PUT", target + percent_encode(command.name),
              command.token.empty()
                  ? stack::read_secrets(data_folder(command.data)).operator_token()
                  : command.token,
              body);
}

}  // namespace

void operator_token(const OperatorCommand& command, Output& output) {
  const std::string token = stack::read_secrets(data_folder(command.data)).operator_token();
  output.result({{"token", token}}, token + "\n");
}

void operator_ban(const OperatorCommand& command, Output& output) {
  give_order(command, "/api/v1/bans/", {{"reason", command.reason}});
  output.result({{"banned", !command.undo}},
                fmt::format("{} is {}banned.\n", command.name, command.undo ? "no longer " : ""));
}

void operator_withdraw(const OperatorCommand& command, Output& output) {
  OperatorCommand removal = command;
  removal.undo = true;
  give_order(removal, "/api/v1/published/", {});
  output.result({{"withdrawn", true}}, fmt::format("{} is withdrawn.\n", command.name));
}

void operator_strike(const OperatorCommand& command, Output& output) {
  give_order(command, fmt::format("/api/v1/races/{}/strikes/", percent_encode(command.race)),
             Json::object());
  output.result({{"struck", !command.undo}},
                fmt::format("The lap of {} is {} the boards.\n", command.name,
                            command.undo ? "back on" : "off"));
}

}  // namespace hairpin::cli
