#pragma once

#include <functional>
#include <string>
#include <vector>

namespace hairpin::services {

/// A figure for Prometheus, read from its owner at each scrape.
struct Metric {
  enum class Kind { gauge, counter };

  Kind kind;
  std::string name;
  std::string help;
  std::function<double()> read;  ///< Called on the admin port's thread.
};

/// In Prometheus's text format.
std::string scrape(const std::vector<Metric>& metrics);

}  // namespace hairpin::services
