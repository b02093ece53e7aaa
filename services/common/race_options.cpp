#include "services/common/race_options.hpp"

#include "core/base/described.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::services {

std::string options_to_text(const race::Options& options) {
  return dump_json(described_json(options));
}

race::Options options_from_text(const std::string& text, race::Options base) {
  if (!text.empty()) {
    from_caller([&] {
      const Json parsed = parse_json(text, "The options");
      read_described(JsonView(parsed, "The options"), base);
    });
  }
  return base;
}

}  // namespace hairpin::services
