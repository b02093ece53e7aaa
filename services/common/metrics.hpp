#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <vector>

namespace hairpin::services {

/// Counts values by size. Observing takes no lock and allocates nothing.
class Histogram {
 public:
  /// The upper `bounds` of its buckets, rising. There is one more for all that is larger.
  explicit Histogram(std::vector<double> bounds)
      : bounds_(std::move(bounds)), counts_(bounds_.size() + 1) {}

  /// From one thread only.
  void observe(double value);

  const std::vector<double>& bounds() const { return bounds_; }
  std::uint64_t count(std::size_t bucket) const { return counts_[bucket]; }
  double sum() const { return sum_; }

 private:
  std::vector<double> bounds_;
  std::vector<std::atomic<std::uint64_t>> counts_;
  std::atomic<double> sum_ = 0;
};

/// A figure for Prometheus, read from its owner at each scrape.
struct Metric {
  enum class Kind { gauge, counter, histogram };

  Kind kind;
  std::string name;
  std::string help;
  std::function<double()> read;          ///< Called on the admin port's thread.
  const Histogram* histogram = nullptr;  ///< In place of `read`, for that kind.
};

/// In Prometheus's text format.
std::string scrape(const std::vector<Metric>& metrics);

}  // namespace hairpin::services
