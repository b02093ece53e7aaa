#include <climits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "client/api/gateway.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "tools/cli/commands.hpp"

namespace hairpin::cli {

Json call_as_operator(const OperatorCommand& command, const std::string& method,
                      const std::string& target, const Json& body) {
  // A local stack's token is never sent to a server that was named instead of it.
  if (!command.server.empty() && command.token.empty() && command.data.empty()) {
    throw Error("--server needs the operator's token, in HAIRPIN_OPERATOR_TOKEN or from --data.");
  }
  const api::Gateway server(command.server.empty() ? own_gateway(data_folder(command.data))
                                                   : parse_server_url(command.server));
  return server.call(method, target,
                     command.token.empty()
                         ? stack::read_secrets(data_folder(command.data)).operator_token()
                         : command.token,
                     body);
}

namespace {

void give_order(const OperatorCommand& command, const std::string& target, const Json& body) {
  call_as_operator(command, command.undo ? "DELETE" : "PUT", target + percent_encode(command.name),
                   body);
}

std::vector<std::string> texts_at(const JsonView& race, std::string_view key) {
  std::vector<std::string> texts;
  for (const JsonView& each : race[key].items(0, SIZE_MAX)) {
    texts.push_back(each.text());
  }
  return texts;
}

std::vector<std::string> race_row(const JsonView& race) {
  std::vector<std::string> players = texts_at(race, "players");
  const std::vector<std::string> connected = texts_at(race, "connected");
  for (std::string& name : players) {
    name += std::ranges::count(connected, name) == 0 ? " (away)" : "";
  }
  const int age = race["age_s"].integer(0, INT_MAX);
  return {race["id"].text(),
          race["region"].text(),
          race["track"].text(),
          race["mode"].text(),
          std::to_string(race["laps"].integer(0, INT_MAX)),
          std::to_string(race["grid"].integer(0, INT_MAX)),
          fmt::format("{}:{:02}:{:02}", age / 3600, age / 60 % 60, age % 60),
          race["private"].boolean() ? "yes" : "no",
          fmt::to_string(fmt::join(texts_at(race, "addresses"), ", ")),
          fmt::to_string(fmt::join(players, ", "))};
}

std::string races_table(const std::vector<JsonView>& races) {
  std::vector<std::vector<std::string>> rows{{"Race", "Region", "Track", "Mode", "Laps", "Grid",
                                              "Age", "Private", "Addresses", "Players"}};
  std::ranges::transform(races, std::back_inserter(rows), race_row);
  std::vector<int> widths(rows.front().size());
  for (const std::vector<std::string>& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], count_characters(row[column]));
    }
  }
  std::string table;
  for (const std::vector<std::string>& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += row[column] + std::string(widths[column] + 2 - count_characters(row[column]), ' ');
    }
    table += fmt::format("{}\n", trimmed(line));
  }
  return table;
}

}  // namespace

void operator_token(const OperatorCommand& command, Output& output) {
  const std::string token = stack::read_secrets(data_folder(command.data)).operator_token();
  output.result({{"token", token}}, token + "\n");
}

void operator_ban(const OperatorCommand& command, Output& output) {
  if (command.name.empty() == command.address.empty()) {
    throw Error("Give either a player's name or --address.");
  }
  Json body{{"reason", command.reason}};
  if (command.minutes > 0) {
    body["minutes"] = command.minutes;
  }
  OperatorCommand ban = command;
  ban.name += command.address;
  give_order(ban, command.address.empty() ? "/api/v1/bans/" : "/api/v1/address-bans/", body);
  output.result({{"banned", !command.undo}},
                fmt::format("{} is {}banned.\n", ban.name, command.undo ? "no longer " : ""));
}

void operator_role(const OperatorCommand& command, Output& output) {
  const bool removes = command.role == "none";
  const Json answer = call_as_operator(
      command, removes ? "DELETE" : "PUT",
      fmt::format("/api/v1/operator/players/{}/role", percent_encode(command.name)),
      {{"role", command.role}});
  output.result(answer, removes
                            ? fmt::format("{} has no role.\n", command.name)
                            : fmt::format("{} has the role of {}.\n", command.name, command.role));
}

void operator_reset(const OperatorCommand& command, Output& output) {
  const Json answer = call_as_operator(
      command, "POST",
      fmt::format("/api/v1/operator/players/{}/reset", percent_encode(command.name)),
      Json::object());
  const JsonView reset(answer, "The server's answer");
  output.result(answer,
                fmt::format("Give {} this code: {}\nIt sets a new password, once, on the server's "
                            "page /recover. It expires at {}.\n",
                            command.name, reset["code"].text(), reset["expires_at"].text()));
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
                fmt::format("The lap of {} is {} the leaderboards.\n", command.name,
                            command.undo ? "back on" : "off"));
}

void operator_races(const OperatorCommand& command, Output& output) {
  const Json answer = call_as_operator(command, "GET", "/api/v1/operator/races", {});
  const JsonView listed = JsonView(answer, "The server's answer")["races"];
  const std::vector<JsonView> races = listed.items(0, SIZE_MAX);
  output.result({{"races", listed.raw()}},
                races.empty() ? "No race is running.\n" : races_table(races));
}

void operator_end(const OperatorCommand& command, Output& output) {
  call_as_operator(command, "DELETE", "/api/v1/operator/races/" + percent_encode(command.race), {});
  output.result({{"ended", true}}, fmt::format("The race {} is ended.\n", command.race));
}

}  // namespace hairpin::cli
