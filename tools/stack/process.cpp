#include "tools/stack/process.hpp"

#include "core/base/error.hpp"
#include "platform/memory_file.hpp"
#include "tools/stack/log_file.hpp"

namespace hairpin::stack {
namespace {

platform::Environment environment_of(const Command& command) {
  platform::Environment inherited = platform::own_environment();
  // PGHOST and its like are meant for the user's own database, not for this private one.
  std::erase_if(inherited, [](const auto& variable) { return variable.first.starts_with("PG"); });
  platform::Environment environment = command.environment;
  environment.merge(inherited);
  return environment;
}

}  // namespace

platform::Process start_process(const Command& command) {
  const Descriptor log = open_log(command.log);
  const platform::MemoryFile no_input;
  return platform::Process({.arguments = command.arguments,
                            .environment = environment_of(command),
                            .working_folder = "/",
                            .input = no_input.descriptor(),
                            .output = command.output.value_or(log.get()),
                            .errors = log.get(),
                            .inherited = command.inherited,
                            .run_as = command.run_as,
                            .detached = true,
                            .stop_signal = command.stop_signal});
}

void require_success(const Command& command, platform::ExitStatus status) {
  if (!status.succeeded()) {
    throw Error("{} failed with {}: {}", command.name, status.describe(), last_words(command));
  }
}

std::string last_words(const Command& command) {
  return fmt::format("{} (see {})", last_logged_line(command.log), command.log.string());
}

}  // namespace hairpin::stack
