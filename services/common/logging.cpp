#include "services/common/logging.hpp"

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>
#include <spdlog/sinks/stdout_sinks.h>

#include "core/base/json.hpp"

namespace hairpin::services {
namespace {

/// Formats each entry as a line of JSON. A logger that has a name is a race's, and the name is the
/// race's id.
class JsonLines : public spdlog::formatter {
 public:
  explicit JsonLines(std::string service) : service_(std::move(service)) {}

  void format(const spdlog::details::log_msg& entry, spdlog::memory_buf_t& out) override {
    const auto text = [](spdlog::string_view_t view) {
      return std::string(view.data(), view.size());
    };
    const auto ms =
        std::chrono::floor<std::chrono::milliseconds>(entry.time.time_since_epoch()).count();
    Json line{{"time", fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(ms / 1000), ms % 1000)},
              {"level", text(to_string_view(entry.level))},
              {"service", service_},
              {"message", text(entry.payload)}};
    if (entry.logger_name.size() > 0) {
      line["race"] = text(entry.logger_name);
    }
    out.append(dump_json(line) + "\n");
  }

  std::unique_ptr<formatter> clone() const override {
    return std::make_unique<JsonLines>(service_);
  }

 private:
  std::string service_;
};

}  // namespace

void start_logging(const std::string& service) {
  const auto sink = std::make_shared<spdlog::sinks::stderr_sink_mt>();
  sink->set_formatter(std::make_unique<JsonLines>(service));
  spdlog::set_default_logger(std::make_shared<spdlog::logger>("", sink));
}

spdlog::logger log_race(const std::string& race_id) {
  spdlog::logger logger(race_id, spdlog::default_logger()->sinks().front());
  logger.set_level(spdlog::get_level());
  return logger;
}

}  // namespace hairpin::services
