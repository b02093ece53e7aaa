#include "services/gateway/view_watcher.hpp"

namespace hairpin::gateway {

void ViewWatcher::watch(const v1::Session& session, std::weak_ptr<const Show> show) {
  const std::lock_guard lock(mutex_);
  arrivals_.push_back({session, std::move(show), {}});
}

void ViewWatcher::poll() {
  constexpr std::size_t most_in_a_call = 500;
  {
    const std::lock_guard lock(mutex_);
    for (Viewer& viewer : std::exchange(arrivals_, {})) {
      std::string player_id = viewer.session.player().id();
      viewers_.emplace(std::move(player_id), std::move(viewer));
    }
  }
  std::erase_if(viewers_, [](const auto& viewer) { return viewer.second.show.expired(); });
  if (viewers_.empty()) {
    cursor_.clear();
    return;
  }

  v1::ListChangesRequest ask;
  ask.set_cursor(cursor_);
  const auto changes = backends_.groups.call(&v1::Groups::Stub::ListChanges, ask);
  cursor_ = changes.cursor();
  for (const std::string& player_id : changes.player_ids()) {
    for (auto [viewer, end] = viewers_.equal_range(player_id); viewer != end; ++viewer) {
      viewer->second.due_at = {};
    }
  }

  const Clock::time_point now = Clock::now();
  std::vector<Viewer*> due;
  for (auto& [player_id, viewer] : viewers_) {
    if (viewer.due_at <= now) {
      due.push_back(&viewer);
    }
    if (due.size() == most_in_a_call) {
      refresh(std::exchange(due, {}));
    }
  }
  if (!due.empty()) {
    refresh(due);
  }
}

void ViewWatcher::refresh(const std::vector<Viewer*>& viewers) {
  constexpr std::chrono::seconds between_looks{10};
  v1::GetViewsRequest ask;
  for (const Viewer* viewer : viewers) {
    *ask.add_sessions() = viewer->session;
  }
  const auto answer = backends_.groups.call(&v1::Groups::Stub::GetViews, ask);
  for (int i = 0; i < std::min(ask.sessions_size(), answer.views_size()); ++i) {
    if (const auto show = viewers[i]->show.lock(); show && (*show)(answer.views(i))) {
      viewers[i]->due_at = Clock::now() + between_looks;
    }
  }
}

}  // namespace hairpin::gateway
