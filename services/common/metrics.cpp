#include "services/common/metrics.hpp"

#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

namespace hairpin::services {

std::string scrape(const std::vector<Metric>& metrics) {
  std::vector<prometheus::MetricFamily> families;
  for (const Metric& metric : metrics) {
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
