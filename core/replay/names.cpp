#include "core/replay/names.hpp"

#include <nlohmann/json.hpp>

#include "core/race/results.hpp"
#include "core/replay/container.hpp"
#include "core/replay/header.hpp"

namespace hairpin::replay {
namespace {

constexpr const char* renamed_source = "The replay";

/// The JSON is edited, and not written afresh, so that it keeps the form of its own version.
Json renamed_header(ByteView contents, const Names& names) {
  const race::Settings settings = read_header(contents, renamed_source).settings;
  Json header = parse_json(contents, renamed_source);
  for (const auto& [slot, name] : names) {
    if (slot >= 0 && slot < std::ssize(settings.grid)) {
      header["race"]["entrants"][settings.racer_in(slot)]["name"] = name;
    }
  }
  return header;
}

Json renamed_results(ByteView contents, const Names& names) {
  Json results = parse_json(contents, renamed_source);
  std::size_t row = 0;
  for (const race::Result& result : race::results_from_json(JsonView(results, renamed_source))) {
    if (const auto name = names.find(result.slot); name != names.end()) {
      results[row]["name"] = name->second;
    }
    ++row;
  }
  return results;
}

}  // namespace

std::vector<Patch> renaming_patches(const FileSource& file, const Names& names) {
  std::vector<Patch> patches;
  ChunkReader chunks(file, renamed_source);
  while (const std::optional<ChunkPlace> place = chunks.next()) {
    if (place->kind != ChunkKind::header && place->kind != ChunkKind::results) {
      continue;
    }
    const Bytes contents = chunks.contents(*place);
    const Json renamed = place->kind == ChunkKind::header ? renamed_header(contents, names)
                                                          : renamed_results(contents, names);
    if (renamed != parse_json(contents, renamed_source)) {
      Patch& patch = patches.emplace_back(Patch{place->offset, place->end - place->offset, {}});
      append_chunk(patch.bytes, place->kind, dump_json(renamed));
    }
  }
  std::ranges::reverse(patches);
  return patches;
}

Bytes with_names(Bytes file, const Names& names) {
  if (names.empty()) {
    return file;
  }
  const FileSource source{file.size(), [&](std::size_t offset, std::size_t count) {
                            return file.substr(offset, count);
                          }};
  for (const Patch& patch : renaming_patches(source, names)) {
    file.replace(patch.offset, patch.size, patch.bytes);
  }
  return file;
}

}  // namespace hairpin::replay
