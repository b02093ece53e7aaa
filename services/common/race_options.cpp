#include "services/common/race_options.hpp"

#include "core/base/described.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::services {
namespace {

template <class Described>
Described changed_by(const std::string& text, Described value, const char* source) {
  if (!text.empty()) {
    from_caller([&] {
      const Json parsed = parse_json(text, source);
      read_described(JsonView(parsed, source), value);
    });
  }
  return value;
}

}  // namespace

std::string options_to_text(const race::Options& options) {
  return dump_json(described_json(options));
}

race::Options options_from_text(const std::string& text, race::Options base) {
  return changed_by(text, base, "The options");
}

std::string session_to_text(const race::Session& session) {
  return session == race::Session() ? "" : dump_json(described_json(session));
}

race::Session session_from_text(const std::string& text) {
  return changed_by(text, race::Session(), "The session");
}

}  // namespace hairpin::services
