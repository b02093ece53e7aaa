#pragma once

#include <filesystem>
#include <functional>

#include "core/base/bytes.hpp"
#include "platform/files.hpp"

namespace hairpin::replay {

/// The most that a server lets one race's recording grow to. With the largest track, it still fits
/// in a message between services, and in a download.
inline constexpr std::size_t max_recording_bytes = 240 * mebibyte;

/// A file that is read a slice at a time, from memory, a disk or a database. Copies share it.
struct FileSource {
  std::size_t size = 0;
  /// Gives `count` bytes from `offset`, which all lie within the file.
  std::function<Bytes(std::size_t offset, std::size_t count)> read;
};

FileSource file_in_memory(Bytes file);

/// The file stays open, and may be of any size. Throws Error if it cannot be read.
FileSource file_on_disk(const std::filesystem::path& path);

/// Appends the file's bytes from `offset` up to `end`, a mebibyte at a time.
void append_slice(Bytes& out, const FileSource& file, std::size_t offset, std::size_t end);

}  // namespace hairpin::replay
