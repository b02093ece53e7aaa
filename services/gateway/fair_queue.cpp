#include "services/gateway/fair_queue.hpp"

#include <algorithm>

namespace hairpin::gateway {

FairQueue::FairQueue(FairQueueSettings settings) : settings_(std::move(settings)) {
  workers_.reserve(settings_.workers);
  for (int i = 0; i < settings_.workers; ++i) {
    workers_.emplace_back([this] { work(); });
  }
}

void FairQueue::submit(const std::string& address, Job job) {
  std::unique_lock lock(mutex_);
  auto known = line_of_.find(address);
  if (!address.empty() && known != line_of_.end() &&
      known->second->waiting.size() >= settings_.waiting_per_address) {
    lock.unlock();
    return job.refuse(services::TooMany(settings_.what + " at once from this address", 2));
  }
  if (stopped_ || waiting_ >= settings_.waiting) {
    lock.unlock();
    return job.refuse(busy());
  }
  if (known == line_of_.end()) {
    known = line_of_.emplace(address, lines_.insert(lines_.end(), Line{address})).first;
  }
  known->second->waiting.push_back({std::move(job), std::chrono::steady_clock::now()});
  ++waiting_;
  changed_.notify_one();
}

void FairQueue::stop() {
  {
    const std::lock_guard lock(mutex_);
    stopped_ = true;
  }
  changed_.notify_all();
  workers_.clear();
  // With the workers gone and nothing more let in, no other thread changes the lines.
  for (Line& line : lines_) {
    for (const Waiting& each : line.waiting) {
      each.job.refuse(busy());
    }
  }
  const std::lock_guard lock(mutex_);
  line_of_.clear();
  lines_.clear();
}

void FairQueue::work() {
  std::unique_lock lock(mutex_);
  for (;;) {
    auto line = lines_.end();
    changed_.wait(lock, [&] { return stopped_ || (line = next_line()) != lines_.end(); });
    if (stopped_) {
      return;
    }
    {
      const Waiting next = std::move(line->waiting.front());
      line->waiting.pop_front();
      --waiting_;
      ++line->running;
      lines_.splice(lines_.end(), lines_, line);
      if (waiting_ > 0) {
        changed_.notify_one();
      }
      lock.unlock();
      const bool late = std::chrono::steady_clock::now() - next.since > settings_.longest_wait;
      late ? next.job.refuse(busy()) : next.job.run();
    }
    lock.lock();
    if (--line->running == 0 && line->waiting.empty()) {
      line_of_.erase(line->address);
      lines_.erase(line);
    } else {
      // Addresses that arrived while this job ran go before this address's next job.
      lines_.splice(lines_.end(), lines_, line);
    }
  }
}

std::list<FairQueue::Line>::iterator FairQueue::next_line() {
  return std::ranges::find_if(lines_, [this](const Line& line) {
    return !line.waiting.empty() &&
           (line.address.empty() || line.running < settings_.workers_per_address);
  });
}

services::Refusal FairQueue::busy() const {
  return {services::Reason::unavailable, "The server is busy with other {}. Try again in a moment.",
          settings_.what};
}

}  // namespace hairpin::gateway
