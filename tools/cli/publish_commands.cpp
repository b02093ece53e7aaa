#include <nlohmann/json.hpp>

#include "authoring/check/check.hpp"
#include "client/api/publishing.hpp"
#include "core/track/track_folder.hpp"
#include "tools/cli/commands.hpp"

namespace hairpin::cli {
namespace {

std::string token_for(const PublishCommand& command, const api::Gateway& server) {
  return command.token.empty() ? api::author_token(server) : command.token;
}

}  // namespace

void track_check(const std::string& name, Output& output) {
  const std::filesystem::path folder = track::find_track(name);
  check::Findings findings;
  glm::dvec3 origin(0);
  try {
    const track::Track track =
        track::decode_track(track::read_track_files(folder), folder.string());
    origin = track.origin;
    findings = check::check_track(track, [&](const std::string& line) { output.progress(line); });
  } catch (const Error& error) {
    findings = {check::unreadable(folder.string(), error)};
  }
  std::string text;
  for (const check::Finding& finding : findings) {
    text += finding.line() + "\n";
  }
  const int errors = check::count_errors(findings);
  output.result({{"findings", check::findings_json(findings, origin)}, {"passed", errors == 0}},
                errors == 0 ? text + "The track is fit to race.\n" : text);
  if (errors > 0) {
    throw Error("{} has {} error{}.", name, errors, errors == 1 ? "" : "s");
  }
}

void track_publish(const PublishCommand& command, Output& output) {
  const api::Gateway server(parse_server_url(command.server));
  const std::filesystem::path folder = track::find_track(command.track);
  const track::TrackFiles files = track::read_track_files(folder);
  track::decode_track(files,
                      folder.string());  // An error then names the file on this disk.
  const std::string token = token_for(command, server);
  fmt::print(stderr, "Sending the track, for the server to check.\n");
  const api::Publication published = api::publish_track(
      server, token, command.name.empty() ? track::track_name(folder) : command.name, files);
  std::string text;
  for (const std::string& warning : published.warnings) {
    text += warning + "\n";
  }
  output.result({{"track", published.name},
                 {"hash", published.hash},
                 {"author", published.author},
                 {"url", published.page},
                 {"warnings", published.warnings}},
                fmt::format("{}Published as {}, by {}. Its leaderboards are at {}\n", text,
                            published.name, published.author, published.page));
}

void track_withdraw(const PublishCommand& command, Output& output) {
  const api::Gateway server(parse_server_url(command.server));
  server.call("DELETE", "/api/v1/me/tracks/" + percent_encode(command.track),
              token_for(command, server), {});
  output.result({{"withdrawn", true}}, fmt::format("{} is withdrawn.\n", command.track));
}

}  // namespace hairpin::cli
