#include "core/ai/lines.hpp"

#include "core/base/bytes.hpp"
#include "core/base/digest.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace hairpin::ai {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_cached = 64;
constexpr std::size_t digest_bytes = 32;

using Offsets = std::vector<std::vector<float>>;

/// Names all that the lines depend on, down to the source of their solver.
std::string cache_key(const track::Road& road, float car_width) {
  const std::vector<track::RoadNode> nodes(road.nodes().begin(), road.nodes().end());
  return digest(to_bytes(std::string(HAIRPIN_SOLVER_DIGEST), nodes, road.closed(),
                         road.pit_lane().has_value(), road.pit_lane().value_or(track::PitLane{}),
                         car_width, road.line_notes()));
}

/// A file is the digest of its contents under its key, then the contents. Empty if it is not.
Offsets read_cached(const fs::path& file, const std::string& key) {
  try {
    const Bytes bytes = read_file(file);
    const ByteView contents = ByteView(bytes).substr(std::min(digest_bytes, bytes.size()));
    return bytes.starts_with(digest(contents, key)) ? from_bytes<Offsets>(contents) : Offsets();
  } catch (const Error&) {
    return {};
  }
}

void write_cached(const fs::path& file, const std::string& key, const Offsets& offsets) {
  try {
    fs::create_directories(file.parent_path());
    const Bytes contents = to_bytes(offsets);
    write_file(file, digest(contents, key) + contents);
    std::vector<std::pair<fs::file_time_type, fs::path>> kept;
    for (const fs::directory_entry& entry : fs::directory_iterator(file.parent_path())) {
      if (entry.path().extension() == file.extension()) {
        kept.emplace_back(entry.last_write_time(), entry.path());
      }
    }
    if (kept.size() > most_cached) {
      fs::remove(std::ranges::min_element(kept)->second);
    }
  } catch (const std::exception&) {
    // The lines will be worked out again next time.
  }
}

}  // namespace

Lines lines_for(const track::Road& road, float car_width, const fs::path& cache) {
  const std::string key = cache_key(road, car_width);
  const fs::path file = cache / (to_hex(key) + ".lines");
  Offsets offsets = cache.empty() ? Offsets() : read_cached(file, key);
  const bool was_cached = !offsets.empty();
  Lines lines;
  for (std::size_t i = 0; i < road_lanes.size() + (road.pit_lane() ? 1 : 0); ++i) {
    const auto lane = static_cast<Lane>(i);
    if (was_cached) {
      lines.push_back(std::make_shared<const RacingLine>(road, car_width, lane, offsets.at(i)));
    } else {
      lines.push_back(std::make_shared<const RacingLine>(road, car_width, lane));
      std::ranges::transform(lines.back()->stations(), std::back_inserter(offsets.emplace_back()),
                             &Station::offset);
    }
  }
  if (!was_cached && !cache.empty()) {
    write_cached(file, key, offsets);
  }
  return lines;
}

fs::path user_line_cache() {
  try {
    return user_cache_folder() / "lines";
  } catch (const Error&) {
    return {};
  }
}

}  // namespace hairpin::ai
