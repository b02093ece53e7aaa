#pragma once

#include "platform/descriptor.hpp"
#include "platform/files.hpp"

namespace hairpin {

/// Writes a file in parts, for contents that are too large to hold. The file is replaced in one
/// step by `commit`, and is left as it was without that. A pipe or a device is written to directly.
/// Each call throws Error if it fails.
class FileWriter {
 public:
  explicit FileWriter(const std::filesystem::path& path, Readers readers = Readers::anyone);
  FileWriter(const FileWriter&) = delete;
  FileWriter& operator=(const FileWriter&) = delete;
  ~FileWriter();

  void append(std::string_view contents);
  void commit();

 private:
  void require(bool succeeded) const;

  std::filesystem::path path_;
  std::filesystem::path target_;   ///< Where `path_` leads.
  std::filesystem::path scratch_;  ///< Empty if there is none to rename or remove.
  Descriptor file_;
};

}  // namespace hairpin
