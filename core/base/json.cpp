#include "core/base/json.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin {
namespace {

bool nests_too_deep(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size() && depth <= max_json_depth; ++i) {
    const char letter = text[i];
    if (letter == '"') {
      in_string = !in_string;
    } else if (in_string) {
      i += letter == '\\' ? 1 : 0;
    } else if (letter == '[' || letter == '{') {
      ++depth;
    } else if (letter == ']' || letter == '}') {
      --depth;
    }
  }
  return depth > max_json_depth;
}

}  // namespace

Json parse_json(std::string_view text, std::string_view source) {
  if (nests_too_deep(text)) {
    throw Error("{} nests deeper than the limit of {} levels.", source, max_json_depth);
  }
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) {
      throw Error("{} ends before its JSON is complete.", source);
    }
    const std::string_view before = text.substr(0, error.byte - 1);
    throw Error("{}, line {}: this is not valid JSON, near \"{}\".", source,
                1 + std::ranges::count(before, '\n'), excerpt(text.substr(before.size())));
  } catch (const Json::out_of_range&) {
    throw Error("{} holds a number that is too large.", source);
  }
}

std::string dump_json(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

JsonView::JsonView(const Json& value, std::string source, std::string path)
    : value_(&value), source_(std::move(source)), path_(std::move(path)) {}

bool JsonView::has(std::string_view key) const {
  return value_->contains(key) && !value_->at(key).is_null();
}

JsonView JsonView::operator[](std::string_view key) const {
  if (!value_->is_object()) {
    fail("must be an object");
  }
  std::string path = fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key);
  if (!has(key)) {
    throw Error("{}: \"{}\" is missing.", source_, path);
  }
  return {value_->at(key), source_, std::move(path)};
}

std::vector<JsonView> JsonView::items(std::size_t fewest, std::size_t most) const {
  if (!value_->is_array() || value_->size() < fewest || value_->size() > most) {
    fail(fewest == most ? fmt::format("must be a list of {} items", most)
                        : fmt::format("must be a list of {} to {} items", fewest, most));
  }
  std::vector<JsonView> views;
  views.reserve(value_->size());
  for (const Json& item : *value_) {
    views.emplace_back(item, source_, fmt::format("{}[{}]", path_, views.size()));
  }
  return views;
}

double JsonView::number(double low, double high) const {
  if (!value_->is_number() || value_->get<double>() < low || value_->get<double>() > high) {
    fail(fmt::format("must be a number from {:g} to {:g}", low, high));
  }
  return value_->get<double>();
}

float JsonView::real(float low, float high) const {
  // The range is widened by one step, because 0.1 in the file is below 0.1F.
  const float huge = std::numeric_limits<float>::max();
  const float lowest = low == 0 ? 0 : std::nextafter(low, -huge);
  return std::clamp(static_cast<float>(number(lowest, std::nextafter(high, huge))), low, high);
}

int JsonView::integer(int low, int high) const {
  const double value = value_->is_number() ? value_->get<double>() : NAN;
  if (value != std::floor(value) || value < low || value > high) {
    fail(fmt::format("must be a whole number from {} to {}", low, high));
  }
  return static_cast<int>(value);
}

bool JsonView::boolean() const {
  if (!value_->is_boolean()) {
    fail("must be true or false");
  }
  return value_->get<bool>();
}

std::string JsonView::text() const {
  if (!value_->is_string()) {
    fail("must be text");
  }
  return value_->get<std::string>();
}

void JsonView::require_version(int newest_known) const {
  const int version = (*this)["version"].integer(1, std::numeric_limits<int>::max());
  if (version > newest_known) {
    throw Error("{} has format version {}, but this Hairpin reads up to {}. Update Hairpin.",
                source_, version, newest_known);
  }
}

void JsonView::fail(std::string_view problem) const {
  // The problem may quote another error, which has its own full stop.
  problem.remove_suffix(problem.ends_with('.') ? 1 : 0);
  if (path_.empty()) {
    throw Error("{} {}.", source_, problem);
  }
  throw Error("{}: \"{}\" {}.", source_, path_, problem);
}

}  // namespace hairpin
