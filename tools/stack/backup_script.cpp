#include "tools/stack/backup_script.hpp"

#include <utility>

#include "platform/pipe.hpp"

namespace hairpin::stack {
namespace {

/// A command's standard output, read as it comes, since a backup may be larger than memory.
class OutputLines {
 public:
  explicit OutputLines(Command command)
      : command_(writing_to(pipe_, std::move(command))), process_(start_process(command_)) {
    pipe_.close_writing_end();
  }

  /// False at the end. Throws Error instead if the command failed, and so left its output short.
  bool next(std::string& line) {
    if (std::optional<std::string> read = pipe_.read_line()) {
      line = std::move(*read);
      return true;
    }
    require_success(command_, process_.wait());
    return false;
  }

 private:
  static Command writing_to(const platform::Pipe& pipe, Command command) {
    command.output = pipe.writing_end();
    command.stop_signal = platform::StopSignal::kill;
    return command;
  }

  platform::Pipe pipe_;
  Command command_;
  platform::Process process_;
};

bool is_left_out(std::string_view line) {
  return line.starts_with("\\restrict ") || line.starts_with("\\unrestrict ") ||  // For psql.
         line.starts_with("SET transaction_timeout ") ||  // Servers before 17 refuse it.
         line == "BEGIN;" || line == "COMMIT;";           // Around large objects.
}

}  // namespace

void run_backup_script(Command pg_restore, services::Transaction& transaction) {
  constexpr std::string_view copy_start = "COPY ";
  constexpr std::string_view copy_end = " FROM stdin;";
  OutputLines script(std::move(pg_restore));
  std::string statements;
  for (std::string line; script.next(line);) {
    if (line.starts_with(copy_start) && line.ends_with(copy_end)) {
      transaction.run_script(std::exchange(statements, {}));
      transaction.copy_into(
          line.substr(copy_start.size(), line.size() - copy_start.size() - copy_end.size()),
          [&](std::string& row) { return script.next(row) && row != "\\."; });
    } else if (!is_left_out(line)) {
      statements += line + "\n";
    }
  }
  // The script has emptied the search path, among other settings.
  transaction.run_script(statements + "RESET ALL");
  transaction.lift_time_limit();
}

}  // namespace hairpin::stack
