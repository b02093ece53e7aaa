#pragma once

// Checks an uploaded track, or reverses one. Only hairpin-track-check, a process with capped
// resources, ever parses an upload.

#include <hairpin/v1/leaderboard.pb.h>

namespace hairpin::leaderboard {

struct CheckCaps {
  int seconds = 60;  ///< Processor time.
  int mebibytes = 768;
};

/// The verdict's package is written afresh from the decoded track, so nothing else in the upload is
/// stored.
v1::TrackVerdict check_upload(const v1::TrackUpload& upload);

/// Makes the reverse of a stored track. The verdict's one error says why there can be none.
v1::TrackVerdict reverse_stored(const v1::TrackUpload& stored);

}  // namespace hairpin::leaderboard
