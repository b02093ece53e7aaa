#include "client/editor/ui/background_job.hpp"

#include "transport/cancellation.hpp"

namespace hairpin::editor {

void BackgroundJob::start(const std::string& title, Work work) {
  progress_->begin(title, 0);
  stop_ = {};
  tasks_.start([work = std::move(work), progress = progress_,
                stop = stop_.get_token()](const auto& /*never*/) {
    const transport::CancelScope scope(stop);
    return work([&](const std::string& line) {
      transport::throw_if_cancelled();
      progress->begin(line, 0);
    });
  });
}

}  // namespace hairpin::editor
