#include "services/leaderboard/track_check.hpp"

#include "authoring/check/check.hpp"
#include "authoring/check/reversal.hpp"
#include "services/leaderboard/tracks.hpp"

namespace hairpin::leaderboard {
namespace {

track::TrackFiles rewritten(const v1::TrackUpload& upload) {
  track::Track track = track::decode_track(track::unpack_track(upload.package()), "track");
  track.edition = upload.edition();
  track::TrackFiles files = track::encode_track(track);
  std::erase_if(files.models, [&](const track::ModelFile& file) {
    return std::ranges::count(track.objects.kinds, file.path, &track::PropKind::model) == 0;
  });
  for (track::ModelFile& file : files.models) {
    file.contents = encode_model(decode_model(file));
  }
  return files;
}

}  // namespace

v1::TrackVerdict check_upload(const v1::TrackUpload& upload) {
  v1::TrackVerdict verdict;
  check::Findings findings;
  try {
    const std::string package = track::pack_track(rewritten(upload));
    const track::Track track = track::decode_track(track::unpack_track(package), "track");
    findings = check::check_track(track);
    if (check::count_errors(findings) == 0) {
      *verdict.mutable_summary() = summary_of(track);
      verdict.set_package(package);
      verdict.set_picture(picture_of(track));
    }
  } catch (const Error& error) {
    findings = {check::unreadable("the upload", error)};
  }
  for (const check::Finding& finding : findings) {
    *(finding.is_error ? verdict.add_errors() : verdict.add_warnings()) = finding.line();
  }
  return verdict;
}

v1::TrackVerdict reverse_stored(const v1::TrackUpload& stored) {
  v1::TrackVerdict verdict;
  try {
    const auto forward = std::make_shared<const track::Track>(
        track::decode_track(track::unpack_track(stored.package()), "track"));
    track::NamedTrack back = check::checked_reversal({"track", forward, {}});
    *verdict.mutable_summary() = summary_of(*back.track);
    verdict.set_package(std::move(back.package));
    verdict.set_picture(picture_of(*back.track));
  } catch (const Error& error) {
    verdict.add_errors(error.what());
  }
  return verdict;
}

}  // namespace hairpin::leaderboard
