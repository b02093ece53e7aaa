#include "tools/cli/output.hpp"

#include <cmath>
#include <cstdio>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/base/text.hpp"

namespace hairpin::cli {
namespace {

Json error_json(const std::string& message) {
  return {{"code", "failed"}, {"message", message}};
}

const char* no_time_word(const race::Result& result) {
  if (result.status == race::Status::dns) {
    return "DNS";
  }
  if (result.status == race::Status::dsq) {
    return "DSQ";
  }
  return result.retired ? "Retired" : "DNF";
}

}  // namespace

void Output::result(const Json& json, const std::string& text) {
  has_result_ = true;
  fmt::print("{}", json_ ? dump_json(json) + "\n" : text);
  std::fflush(stdout);
}

void Output::long_result(const std::string& key, const std::function<void(const Write&)>& produce) {
  const auto print = [&](std::string_view part) {
    const std::string opening =
        std::exchange(has_result_, true) ? "" : fmt::format("{{{}:\"", dump_json(key));
    const std::string quoted = json_ ? dump_json(part) : "";
    fmt::print("{}", json_ ? opening + quoted.substr(1, quoted.size() - 2) : std::string(part));
  };
  try {
    produce(print);
  } catch (const std::exception& error) {
    if (json_ && has_result_) {
      fmt::print("\",\"error\":{}}}\n", dump_json(error_json(error.what())));
    }
    throw;
  }
  print("");
  fmt::print("{}", json_ ? "\"}\n" : "");
  std::fflush(stdout);
}

void Output::failure(const std::string& message) const {
  if (json_ && !has_result_) {
    fmt::print("{}\n", dump_json({{"error", error_json(message)}}));
  }
  fmt::print(stderr, "{}\n", message);
}

void Output::progress(const std::string& line) {
  const auto now = std::chrono::steady_clock::now();
  if (now - last_progress_ >= std::chrono::seconds(5)) {
    last_progress_ = now;
    fmt::print(stderr, "{}\n", line);
  }
}

std::string results_table(const std::vector<race::Result>& results) {
  constexpr std::string_view layout =
      "{:>3}  {:<24}  {:>9}  {:>9}  {:>8}  {:>6}  {:>5}  {:>9}{}{}\n";
  const bool scored =
      std::ranges::any_of(results, [](const race::Result& each) { return each.score > 0; });
  const bool stood_in = std::ranges::any_of(
      results, [](const race::Result& each) { return !each.ai && each.ai_share > 0; });
  const auto ai_share = [&](const race::Result& result) {
    return stood_in ? fmt::format("{:>9}%", result.ai ? 100 : percent_by_ai(result)) : "";
  };
  const auto time = [](int ms, const char* otherwise) {
    return ms > 0 ? format_time(ms / 1000.0) : otherwise;
  };
  std::string table =
      fmt::format(layout, "Pos", "Racer", "Time", "Best lap", "Contacts", "Resets", "Stops",
                  "Penalties", scored ? "   Score" : "", stood_in ? "  AI drove" : "");
  for (const race::Result& result : results) {
    table += fmt::format(layout, result.position, result.name,
                         time(result.total_ms, no_time_word(result)), time(result.best_lap_ms, "-"),
                         result.contacts, result.resets, result.pit_stops, result.penalties,
                         scored ? fmt::format("{:>8}", result.score) : "", ai_share(result));
  }
  return table;
}

}  // namespace hairpin::cli
