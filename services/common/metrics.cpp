#include "services/common/metrics.hpp"

#include <algorithm>
#include <limits>

#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

namespace hairpin::services {
namespace {

prometheus::ClientMetric sample_of(const Histogram& histogram) {
  prometheus::ClientMetric sample;
  const std::vector<double>& bounds = histogram.bounds();
  for (std::size_t bucket = 0; bucket <= bounds.size(); ++bucket) {
    sample.histogram.sample_count += histogram.count(bucket);
    sample.histogram.bucket.push_back(
        {sample.histogram.sample_count,
         bucket < bounds.size() ? bounds[bucket] : std::numeric_limits<double>::infinity()});
  }
  sample.histogram.sample_sum = histogram.sum();
  return sample;
}

}  // namespace

void Histogram::observe(double value) {
  ++counts_[std::ranges::lower_bound(bounds_, value) - bounds_.begin()];
  sum_ += value;
}

RequestFigures& request_figures() {
  static RequestFigures figures;
  return figures;
}

std::string scrape(const std::vector<Metric>& metrics) {
  std::vector<prometheus::MetricFamily> families;
  for (const Metric& metric : metrics) {
    if (metric.kind == Metric::Kind::histogram) {
      families.push_back({metric.name,
                          metric.help,
                          prometheus::MetricType::Histogram,
                          {sample_of(*metric.histogram)}});
      continue;
    }
    const bool is_gauge = metric.kind == Metric::Kind::gauge;
    prometheus::ClientMetric sample;
    (is_gauge ? sample.gauge.value : sample.counter.value) = metric.read();
    families.push_back({metric.name,
                        metric.help,
                        is_gauge ? prometheus::MetricType::Gauge : prometheus::MetricType::Counter,
                        {sample}});
  }
  return prometheus::TextSerializer().Serialize(families);
}

}  // namespace hairpin::services
