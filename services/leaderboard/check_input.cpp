#include "services/leaderboard/check_input.hpp"

#include "core/replay/container.hpp"

namespace hairpin::leaderboard {

platform::MemoryFile write_check_input(const v1::FinishedRace& stored,
                                       const replay::FileSource& recording,
                                       ByteView track_package) {
  platform::MemoryFile file;
  for (std::size_t offset = 0; offset < recording.size; offset += mebibyte) {
    file.append(recording.read(offset, std::min(mebibyte, recording.size - offset)));
  }
  file.append(replay::with_track({}, track_package));
  const Bytes message = stored.SerializeAsString();
  file.append(message + to_bytes(static_cast<std::uint32_t>(message.size())));
  return file;
}

CheckInput read_check_input(const replay::FileSource& file) {
  constexpr std::size_t length_bytes = sizeof(std::uint32_t);
  if (file.size >= length_bytes) {
    const std::size_t end = file.size - length_bytes;
    const auto length = from_bytes<std::uint32_t>(file.read(end, length_bytes));
    v1::FinishedRace stored;
    if (length <= end && stored.ParseFromString(file.read(end - length, length)) &&
        stored.has_race()) {
      return {std::move(stored), {end - length, file.read}};
    }
  }
  throw Error("Standard input does not hold a race. See --help.");
}

}  // namespace hairpin::leaderboard
