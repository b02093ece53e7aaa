#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <string>
#include <vector>

namespace hairpin::services {

/// Counts values by size. Observing takes no lock and allocates nothing.
class Histogram {
 public:
  /// `bounds` are the buckets' upper limits, in rising order. One more bucket takes all larger
  /// values.
  explicit Histogram(std::vector<double> bounds)
      : bounds_(std::move(bounds)), counts_(bounds_.size() + 1) {}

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
  const Histogram* histogram = nullptr;  ///< Used in place of `read` for a histogram.
};

// `read` gives a number of any type.
Metric gauge(std::string name, std::string help, auto read) {
  return {Metric::Kind::gauge, std::move(name), std::move(help),
          [read] { return static_cast<double>(read()); }};
}

Metric counter(std::string name, std::string help, auto read) {
  return {Metric::Kind::counter, std::move(name), std::move(help),
          [read] { return static_cast<double>(read()); }};
}

inline Metric histogram(std::string name, std::string help, const Histogram& values) {
  return {Metric::Kind::histogram, std::move(name), std::move(help), {}, &values};
}

/// How long the requests that this process serves take, and how many fail through no fault of the
/// caller.
struct RequestFigures {
  Histogram seconds{{0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5}};
  std::atomic<std::int64_t> failures = 0;

  void note(std::chrono::steady_clock::time_point began, bool failed) {
    seconds.observe(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
    failures += failed ? 1 : 0;
  }
};

RequestFigures& request_figures();

/// Reads the metrics, and formats them as Prometheus's text.
std::string scrape(const std::vector<Metric>& metrics);

}  // namespace hairpin::services
