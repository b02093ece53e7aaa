#include "services/leaderboard/track_check_process.hpp"

#include "services/common/rpc.hpp"
#include "services/leaderboard/child_process.hpp"

namespace hairpin::leaderboard {

v1::TrackVerdict run_track_check(const std::filesystem::path& program, const CheckCaps& caps,
                                 TrackJob job, const v1::TrackUpload& upload) {
  using services::Reason;
  using services::Refusal;
  std::vector<std::string> arguments{fmt::format("--check-seconds={}", caps.seconds),
                                     fmt::format("--check-mib={}", caps.mebibytes)};
  if (job == TrackJob::reverse) {
    arguments.emplace_back("--reverse");
  }
  // The check runs at a low priority, so it may need more wall time than processor time.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(4 * caps.seconds);
  const ChildOutcome outcome =
      run_child(program, arguments, platform::MemoryFile(upload.SerializeAsString()), [&] {
        return std::chrono::steady_clock::now() < deadline &&
               (job == TrackJob::reverse || !services::RpcGuard::caller_has_gone());
      });
  if (outcome.was_stopped || outcome.status.ran_out_of_cpu_time()) {
    throw Refusal(Reason::invalid,
                  "The track's check took longer than the limit of {} s. Give it fewer or shorter "
                  "events.",
                  caps.seconds);
  }
  if (outcome.status.signal != 0) {
    throw Refusal(Reason::invalid,
                  "The track's check did not fit in the limit of {} MiB of memory. Give it smaller "
                  "maps or fewer models.",
                  caps.mebibytes);
  }
  v1::TrackVerdict verdict;
  if (!outcome.status.succeeded() || !verdict.ParseFromString(outcome.output)) {
    throw Error("The check of a track ended with no verdict.");
  }
  return verdict;
}

}  // namespace hairpin::leaderboard
