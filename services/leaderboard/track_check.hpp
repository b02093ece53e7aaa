#pragma once

// What becomes of an upload. Only the worker process ever opens one.

#include <hairpin/v1/leaderboard.pb.h>

namespace hairpin::leaderboard {

struct CheckCaps {
  int seconds = 60;  ///< Of processor time.
  int mebibytes = 768;
};

/// What is stored is written afresh from the decoded track, so nothing else in the upload survives.
v1::TrackVerdict check_upload(const v1::TrackUpload& upload);

}  // namespace hairpin::leaderboard
