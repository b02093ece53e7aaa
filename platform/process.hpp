#pragma once

// Starting, stopping and waiting for other programs.

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hairpin::platform {

using ProcessId = int;
using Environment = std::map<std::string, std::string>;

/// How a program is told to stop.
enum class StopSignal { interrupt, terminate, kill };

/// An account of the operating system.
struct SystemUser {
  unsigned user = 0;
  unsigned group = 0;
};

/// The variables that this process was given.
Environment own_environment();

/// A program to start, and what it is given.
struct Command {
  std::vector<std::string> arguments;  ///< The program's path comes first.
  Environment environment = own_environment();
  std::filesystem::path working_folder = {};  ///< If empty, that of this process.

  /// Descriptors for the standard streams. The child shares ours for any that is left out.
  std::optional<int> input = {};
  std::optional<int> output = {};
  std::optional<int> errors = {};
  std::vector<int> inherited = {};  ///< The only other descriptors that stay open in the child.

  std::optional<SystemUser> run_as = {};
  /// A detached child gets no Ctrl-C from our terminal, and blocks none of the signals that we do.
  bool detached = false;
  /// The child is sent this when the thread that started it ends, even by a crash.
  StopSignal stop_signal = StopSignal::kill;
};

/// How a program ended.
struct ExitStatus {
  int code = 0;
  int signal = 0;  ///< The number of the signal that ended the program, or 0 if none did.

  bool succeeded() const { return code == 0 && signal == 0; }
  /// Whether the system ended the program at the limit that `cap_resources` set.
  bool ran_out_of_cpu_time() const;
  /// Such as "exit code 1" or "signal 9".
  std::string describe() const;
};

/// A running program. Destroying this sends the program its stop signal, and waits for it to end.
class Process {
 public:
  /// Throws Error if the program cannot be started.
  explicit Process(const Command& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { stop(); }

  /// How the program ended, or nothing while it still runs. Does not block.
  std::optional<ExitStatus> status();
  ExitStatus wait();
  /// Sends the stop signal and waits. Does nothing if the program has ended.
  void stop();
  /// Hands the program over to the caller, who must collect it. Call nothing else afterwards.
  ProcessId release();

 private:
  ProcessId id_;
  StopSignal stop_signal_;
  std::optional<ExitStatus> status_;
};

/// Runs another program in place of this one. Its path comes first. Throws Error if that fails.
[[noreturn]] void replace_process(std::vector<std::string> arguments);

// A supervisor, which collects whichever of its children ends next, works with released ids.

/// Also wakes the process if it was suspended, so that it can act on the signal.
void send_signal(ProcessId process, StopSignal signal);

struct EndedChild {
  ProcessId id = 0;
  ExitStatus status = {};
};

/// Collects one child that has ended, if any has. Does not block.
std::optional<EndedChild> collect_ended_child();

/// Whether any child is still running, or has ended and is yet to be collected.
bool has_children();

/// Makes this process the parent of any descendant whose own parent dies.
void adopt_orphans();

}  // namespace hairpin::platform
