#include "tools/stack/backup_script.hpp"

#include <array>
#include <fstream>

#include <fcntl.h>
#include <sys/wait.h>

#include "core/base/error.hpp"
#include "platform/descriptor.hpp"

namespace hairpin::stack {
namespace {

/// A command's standard output, read as it comes, since a backup may be larger than memory.
class OutputLines {
 public:
  explicit OutputLines(Command command) : command_(std::move(command)) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
      throw Error("Cannot start {}: {}.", command_.name, last_system_error());
    }
    const Descriptor reading(ends[0]);
    const Descriptor writing(ends[1]);
    stream_.open(fmt::format("/proc/self/fd/{}", reading.get()), std::ios::binary);
    command_.output = writing.get();
    pid_ = spawn(command_);
  }
  OutputLines(const OutputLines&) = delete;
  OutputLines& operator=(const OutputLines&) = delete;
  ~OutputLines() {
    if (pid_ != 0) {
      ::kill(pid_, SIGKILL);
      ::waitpid(pid_, nullptr, 0);
    }
  }

  /// False at the end. Throws Error instead if the command failed, and so left its output short.
  bool next(std::string& line) {
    if (std::getline(stream_, line).good()) {
      return true;
    }
    if (!stream_.eof()) {
      throw Error("Cannot read from {}.", command_.name);
    }
    if (pid_ != 0) {
      wait_for_success(command_, std::exchange(pid_, 0));
    }
    return false;
  }

 private:
  Command command_;
  std::ifstream stream_;
  pid_t pid_ = 0;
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
