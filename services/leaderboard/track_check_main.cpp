#include <unistd.h>

#include "core/base/error.hpp"
#include "platform/files.hpp"
#include "platform/limits.hpp"
#include "services/common/options.hpp"
#include "services/leaderboard/track_check.hpp"

int main(int argc, char** argv) {
  using namespace hairpin;
  try {
    leaderboard::CheckCaps caps;
    bool reverse = false;
    services::Options options(
        "hairpin-track-check",
        "Started by the leaderboard, which gives it one upload on standard input and reads its "
        "verdict. To check a folder, use `hairpin track check`.");
    options.add("check-seconds", caps.seconds, 1, 3600, "Of processor time");
    options.add("check-mib", caps.mebibytes, 16, 65'536, "Of memory");
    options.add("reverse", reverse, "Make the reverse of a track that has passed its check");
    if (!options.parse(argc, argv)) {
      return 0;
    }
    // It may share a machine with races. A reversal is short, and a room is waiting for it.
    platform::lower_priority(reverse ? 5 : 15);
    platform::cap_resources(caps.seconds, caps.mebibytes * mebibyte);
    v1::TrackUpload upload;
    if (!upload.ParseFromFileDescriptor(STDIN_FILENO) || (!reverse && upload.edition().empty())) {
      throw Error("Standard input does not hold an upload. See --help.");
    }
    const v1::TrackVerdict verdict =
        reverse ? leaderboard::reverse_stored(upload) : leaderboard::check_upload(upload);
    return verdict.SerializeToFileDescriptor(STDOUT_FILENO) ? 0 : 1;
  } catch (const std::bad_alloc&) {
    std::abort();  // The leaderboard takes a signal to mean that the memory cap was reached.
  } catch (const std::exception& error) {
    fmt::print(stderr, "hairpin-track-check: {}\n", error.what());
    return 1;
  }
}
