#pragma once

// Changes the names in a replay of any version. Only its header and its results hold them, outside
// the checksums, so it plays and verifies as before.

#include <map>
#include <vector>

#include "core/replay/file_source.hpp"

namespace hairpin::replay {

/// New names by slot, where 0 is pole. Racers who are not listed keep theirs.
using Names = std::map<int, std::string>;

/// `bytes` take the place of the `size` bytes at `offset`.
struct Patch {
  std::size_t offset = 0;
  std::size_t size = 0;
  Bytes bytes;
};

/// The patches that give a file these names. The last in the file comes first, so that applying one
/// does not move the next. There are none if it has them already. Throws Error if it is damaged.
std::vector<Patch> renaming_patches(const FileSource& file, const Names& names);

/// The file with those patches applied.
Bytes with_names(Bytes file, const Names& names);

}  // namespace hairpin::replay
