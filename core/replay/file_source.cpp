#include "core/replay/file_source.hpp"

#include <fstream>
#include <memory>

namespace hairpin::replay {

FileSource file_in_memory(Bytes file) {
  const auto held = std::make_shared<const Bytes>(std::move(file));
  return {held->size(),
          [held](std::size_t offset, std::size_t count) { return held->substr(offset, count); }};
}

FileSource file_on_disk(const std::filesystem::path& path) {
  std::error_code not_a_plain_file;
  const std::size_t size = std::filesystem::file_size(path, not_a_plain_file);
  const auto stream = std::make_shared<std::ifstream>();
  if (!not_a_plain_file) {
    stream->open(path, std::ios::binary);
  }
  if (!stream->is_open()) {
    // A pipe cannot seek, so it is read whole. For anything else, this says what is wrong.
    return file_in_memory(read_file(path, 2 * max_recording_bytes));
  }
  return {size, [stream, path](std::size_t offset, std::size_t count) {
            Bytes slice(count, '\0');
            stream->clear();
            stream->seekg(static_cast<std::streamoff>(offset));
            if (!stream->read(slice.data(), std::ssize(slice))) {
              throw Error("Cannot read {} past byte {}. It may have changed since it was opened.",
                          path.string(), offset);
            }
            return slice;
          }};
}

void append_slice(Bytes& out, const FileSource& file, std::size_t offset, std::size_t end) {
  for (; offset < end; offset += mebibyte) {
    out += file.read(offset, std::min(mebibyte, end - offset));
  }
}

}  // namespace hairpin::replay
