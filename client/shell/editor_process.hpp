#pragma once

#include "client/shell/launch_options.hpp"
#include "platform/pipe.hpp"
#include "platform/process.hpp"

namespace hairpin::shell {

/// The editor, in a window and a process of its own. Destroying this asks the editor to close, and
/// waits while it offers to save.
class EditorProcess {
 public:
  /// `server` is where to publish, or empty for the last one used. Throws Error if the editor
  /// cannot be started.
  EditorProcess(const std::filesystem::path& folder, const std::string& server,
                const LaunchOptions& options);

  /// Does not block.
  bool has_ended() { return process_.status().has_value(); }
  /// Call once it has ended. Empty if the player closed it, and otherwise what went wrong.
  std::string failure();

 private:
  platform::Pipe output_;
  platform::Process process_;
};

}  // namespace hairpin::shell
