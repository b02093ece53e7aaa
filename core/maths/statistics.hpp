#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace hairpin {

/// The smallest sample with at least `share` (0 to 1) of the samples at or below it; 0 if none.
template <class T>
T percentile(std::vector<T> samples, double share) {
  if (samples.empty()) {
    return 0;
  }
  const auto rank = std::lround(std::ceil(share * static_cast<double>(samples.size())));
  const auto place = samples.begin() + std::max(rank, 1L) - 1;
  std::nth_element(samples.begin(), place, samples.end());
  return *place;
}

}  // namespace hairpin
