#include "tools/cli/config_file.hpp"

#include <algorithm>
#include <sstream>

#include <CLI/CLI.hpp>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin::cli {
namespace {

/// Cuts off a comment that follows the value. CLI11 would also cut at a # inside quotes.
std::string_view without_comment(std::string_view line, std::size_t equals) {
  std::size_t from = line.find_first_not_of(" \t", equals + 1);
  const bool quoted = from != std::string_view::npos && (line[from] == '"' || line[from] == '\'');
  if (quoted) {
    from = line.find(line[from], from + 1);
    if (from == std::string_view::npos) {
      throw Error("the value has no closing quote.");
    }
    const std::string_view rest = trimmed(line.substr(from + 1));
    if (!rest.empty() && rest.front() != '#' && rest.front() != ';') {
      throw Error("\"{}\" follows the closing quote. Put the whole value in one pair of quotes.",
                  excerpt(rest));
    }
    return line.substr(0, from + 1);
  }
  for (; from < line.size(); ++from) {
    if ((line[from] == '#' || line[from] == ';') &&
        (line[from - 1] == ' ' || line[from - 1] == '\t')) {
      return trimmed(line.substr(0, from));
    }
  }
  return line;
}

ConfigEntry read_config_line(std::string_view line) {
  const std::size_t equals = line.find('=');
  if (line.starts_with('[')) {
    throw Error("the file has no sections. Remove \"{}\".", excerpt(line));
  }
  if (equals == std::string_view::npos || equals == 0) {
    throw Error("\"{}\" is not a setting. Write it as key = value, or start a comment with #.",
                excerpt(line));
  }
  const std::string setting(without_comment(line, equals));
  if (setting.size() == equals + 1) {
    throw Error("\"{}\" has no value. Give one, or remove the line.",
                excerpt(trimmed(line.substr(0, equals))));
  }
  // No line holds a line end, so these turn off comments, lists and dotted keys.
  CLI::ConfigBase format;
  format.comment('\n')->arrayBounds('\n', '\n')->parentSeparator('\n');
  std::istringstream stream(setting);
  const std::vector<CLI::ConfigItem> items = format.from_config(stream);
  if (items.size() != 1 || items[0].inputs.size() != 1 || !is_printable(items[0].inputs[0])) {
    throw Error("\"{}\" holds a control character.", excerpt(line));
  }
  std::string key = lower_case(items[0].name);
  std::ranges::replace(key, '_', '-');
  return {key, items[0].inputs[0]};
}

std::string config_text(std::string_view file, const std::string& source) {
  try {
    return decode_text(file);
  } catch (const Error& error) {
    throw Error("{}: {}", source, error.what());
  }
}

}  // namespace

std::vector<ConfigEntry> read_config(std::string_view file, const std::string& source) {
  std::vector<ConfigEntry> entries;
  std::istringstream lines(config_text(file, source));
  int number = 0;
  for (std::string text; std::getline(lines, text);) {
    ++number;
    const std::string_view line = trimmed(text);
    if (line.empty() || line.front() == '#' || line.front() == ';') {
      continue;
    }
    try {
      ConfigEntry entry = read_config_line(line);
      entry.line = number;
      if (const auto first = std::ranges::find(entries, entry.key, &ConfigEntry::key);
          first != entries.end()) {
        throw Error("\"{}\" is already set on line {}. Keep one of the two.", excerpt(entry.key),
                    first->line);
      }
      entries.push_back(std::move(entry));
    } catch (const Error& error) {
      throw Error("{}, line {}: {}", source, number, error.what());
    }
  }
  return entries;
}

}  // namespace hairpin::cli
