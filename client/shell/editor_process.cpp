#include "client/shell/editor_process.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "platform/folders.hpp"

namespace hairpin::shell {
namespace {

platform::Command editor_command(const std::filesystem::path& folder, const std::string& server,
                                 const LaunchOptions& options, const platform::Pipe& output) {
  std::vector<std::string> words{(program_folder() / "hairpin-client").string(), "--json",
                                 "--edit=" + folder.string(),
                                 fmt::format("--size={}x{}", options.size.x, options.size.y)};
  if (!server.empty()) {
    words.push_back("--server=" + server);
  }
  if (options.quality) {
    words.push_back(fmt::format(
        "--quality={}", render::quality_names.at(static_cast<std::size_t>(*options.quality))));
  }
  if (options.narrate) {
    words.emplace_back("--narrate");
  }
  if (options.draw_on_demand) {
    words.emplace_back("--draw-on-demand");
  }
  return {.arguments = std::move(words),
          .output = output.writing_end(),
          .stop_signal = platform::StopSignal::terminate};
}

}  // namespace

EditorProcess::EditorProcess(const std::filesystem::path& folder, const std::string& server,
                             const LaunchOptions& options)
    : process_(editor_command(folder, server, options, output_)) {
  output_.close_writing_end();
}

std::string EditorProcess::failure() {
  const platform::ExitStatus status = process_.wait();
  if (status.succeeded()) {
    return {};
  }
  const Json report = Json::parse(output_.read_line().value_or(""), nullptr, false);
  const Json::json_pointer message("/error/message");
  if (report.contains(message) && report[message].is_string()) {
    return report[message].get<std::string>();
  }
  return fmt::format("The editor stopped with {}. Open the track again to recover your changes.",
                     status.describe());
}

}  // namespace hairpin::shell
