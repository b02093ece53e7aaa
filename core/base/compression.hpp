#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace hairpin {

/// Compresses the data into one zstd frame, with a checksum.
std::string compress(std::string_view data);

/// Throws Error if the frame is damaged or unpacks to more than `limit` bytes.
std::string decompress(std::string_view frame, std::size_t limit);

}  // namespace hairpin
