#include "services/leaderboard/publisher.hpp"

#include "core/base/digest.hpp"
#include "core/base/slug.hpp"
#include "core/base/text.hpp"
#include "core/track/reversed_name.hpp"
#include "platform/files.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/track_check_process.hpp"
#include "services/leaderboard/tracks.hpp"

namespace hairpin::leaderboard {
namespace {

using services::Reason;
using services::Refusal;

std::int64_t bytes_published(services::Transaction& transaction, const std::string& player_id) {
  return transaction
      .query("SELECT coalesce(sum(bytes), 0) FROM publications WHERE $1 IN ('', player_id)",
             player_id)
      .front()
      .big_integer(0);
}

/// The name under which the track is listed: that of its earlier versions, or else the first that
/// is free.
std::string public_name(services::Transaction& transaction, const std::string& player_id,
                        const std::string& own_name) {
  const auto kept = transaction.query(
      "SELECT name FROM track_names WHERE author_id = $1 AND own_name = $2", player_id, own_name);
  if (!kept.empty()) {
    return kept.front().text(0);
  }
  std::string name = own_name;
  for (int number = 2;
       name.ends_with(track::reversed_suffix) ||
       !transaction.query("SELECT 1 FROM track_names WHERE name = $1", name).empty();
       ++number) {
    name = fmt::format("{}-{}", own_name, number);
  }
  return name;
}

/// Throws Refusal if the author has another track whose name has the same slug, since this one
/// would replace it. `title` is empty until the upload has been opened.
void refuse_slug_clash(services::Transaction& transaction, const v1::PublishTrackRequest& request,
                       const std::optional<std::string>& title) {
  const std::string own_name = slug_of(request.name());
  const auto rows = transaction.query(R"(
      SELECT name, given_name, title FROM track_names JOIN tracks USING (hash)
      WHERE author_id = $1 AND own_name = $2)",
                                      request.player_id(), own_name);
  if (rows.empty()) {
    return;
  }
  const services::Row& kept = rows.front();
  const std::string given_name = folded_name(request.name());
  // A track published before migration 0009 has no given name, so only its slug and title can be
  // compared.
  const bool is_same = kept.text(1).empty()
                           ? given_name == own_name || !title || title == kept.text(2)
                           : given_name == kept.text(1);
  if (!is_same) {
    throw Refusal(Reason::conflict,
                  "\"{}\" would replace your track {}, whose name is too like it. Give it another "
                  "name; or, to make it a new version of that track, the name \"{}\".",
                  excerpt(request.name()), kept.text(0),
                  kept.text(1).empty() ? own_name : kept.text(1));
  }
}

}  // namespace

void Publisher::check_quotas(services::Transaction& transaction, const std::string& player_id,
                             const std::string& own_name, std::size_t more_bytes) const {
  const int others =
      transaction
          .query("SELECT count(*) FROM track_names WHERE author_id = $1 AND own_name <> $2",
                 player_id, own_name)
          .front()
          .integer(0);
  const auto fits = [&](const std::string& whose, int mebibytes) {
    return bytes_published(transaction, whose) + more_bytes <= mebibytes * mebibyte;
  };
  if (settings_.account_tracks == 0) {
    throw Refusal(Reason::forbidden, "This server does not take tracks from players.");
  }
  if (others >= settings_.account_tracks) {
    throw Refusal(Reason::conflict,
                  "You have reached the limit of {} published tracks. Withdraw one first.",
                  settings_.account_tracks);
  }
  if (!fits(player_id, settings_.account_mebibytes)) {
    throw Refusal(
        Reason::conflict,
        "That would take you past the limit of {} MiB of published tracks. A version that "
        "nobody raced stops counting a day after it is replaced or withdrawn.",
        settings_.account_mebibytes);
  }
  if (!fits("", settings_.server_mebibytes)) {
    throw Refusal(Reason::conflict, "This server has no room for more tracks. Tell its operator.");
  }
}

v1::TrackVerdict Publisher::check(const v1::TrackUpload& upload) {
  if (!worker_.try_acquire_for(std::chrono::seconds(20))) {
    throw Refusal(Reason::unavailable,
                  "The server is checking other tracks. Try again in a minute.");
  }
  const std::shared_ptr<void> turn(nullptr, [this](void*) { worker_.release(); });
  v1::TrackVerdict verdict =
      run_track_check(settings_.checker, settings_.caps, TrackJob::check, upload);
  if (const int errors = verdict.errors_size(); errors > 0) {
    throw Refusal(Reason::invalid, "{}{}", verdict.errors(0).substr(0, 1000),
                  errors > 1 ? " `hairpin track check` lists the rest." : "");
  }
  return verdict;
}

v1::PublishTrackResponse Publisher::publish(const v1::PublishTrackRequest& request) {
  const std::string own_name = slug_of(request.name());
  if (own_name.empty()) {
    throw Refusal(Reason::invalid, "A track's name needs a letter or a digit, and \"{}\" has none.",
                  excerpt(request.name()));
  }
  const std::string& player_id = request.player_id();
  database_.transact([&](services::Transaction& transaction) {
    refuse_slug_clash(transaction, request, std::nullopt);
    check_quotas(transaction, player_id, own_name, 0);
  });
  v1::TrackUpload upload;
  upload.set_package(request.package());
  upload.set_edition(to_hex(digest(player_id + "/" + own_name).substr(0, 8)));
  v1::TrackVerdict verdict = check(upload);

  PackedTrack track{verdict.summary(), std::move(*verdict.mutable_package()), verdict.picture()};
  const std::string hash = track.summary.hash();
  database_.transact([&](services::Transaction& transaction) {
    transaction.run_script("LOCK TABLE publications IN SHARE ROW EXCLUSIVE MODE");
    const bool is_new =
        transaction.query("SELECT 1 FROM publications WHERE hash = $1", hash).empty();
    const std::size_t bytes = track.package.size() + track.picture.size();
    refuse_slug_clash(transaction, request, track.summary.title());
    check_quotas(transaction, player_id, own_name, is_new ? bytes : 0);
    track.summary.set_name(public_name(transaction, player_id, own_name));
    transaction.query(
        "UPDATE publications SET named_at = now() WHERE hash = (SELECT hash FROM track_names WHERE "
        "name = $1)",
        track.summary.name());
    store_track(transaction, track);
    transaction.query(
        "UPDATE track_names SET author_id = $2, own_name = $3, given_name = $4 WHERE name = $1",
        track.summary.name(), player_id, own_name, folded_name(request.name()));
    transaction.query("INSERT INTO publications VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", hash,
                      player_id, bytes);
    transaction.query("INSERT INTO racers VALUES ($1, $2) ON CONFLICT DO NOTHING", player_id,
                      request.player_name());
  });
  v1::PublishTrackResponse response;
  *response.mutable_track() = find_track(database_, track.summary.name());
  *response.mutable_warnings() = verdict.warnings();
  return response;
}

v1::ListOwnTracksResponse Publisher::tracks_of(const std::string& player_id) const {
  v1::ListOwnTracksResponse response;
  for (v1::TrackSummary& track : list_tracks(database_, player_id)) {
    *response.add_tracks() = std::move(track);
  }
  database_.transact([&](services::Transaction& transaction) {
    response.set_bytes(bytes_published(transaction, player_id));
  });
  response.set_most_tracks(settings_.account_tracks);
  response.set_most_bytes(static_cast<std::int64_t>(settings_.account_mebibytes * mebibyte));
  return response;
}

void withdraw_track(services::Database& database, const v1::WithdrawTrackRequest& request) {
  const auto rows = database.query(R"(
      WITH gone AS (DELETE FROM track_names WHERE name = $1 AND $2 IN ('', author_id) AND author_id IS NOT NULL
                    RETURNING hash)
      UPDATE publications SET named_at = now() WHERE hash IN (SELECT hash FROM gone) RETURNING hash)",
                                   request.name(), request.player_id());
  if (rows.empty()) {
    throw Refusal(Reason::not_found, "{} published a track \"{}\" here.",
                  request.player_id().empty() ? "Nobody has" : "You have not",
                  excerpt(request.name()));
  }
}

void sweep_tracks(services::Database& database) {
  constexpr std::string_view expired = R"(
      SELECT hash FROM publications WHERE named_at < now() - interval '1 day'
      EXCEPT SELECT hash FROM track_names
      EXCEPT SELECT thing FROM reports WHERE kind = 'track' AND state = 'open')";
  constexpr std::string_view is_unused = R"(
      NOT EXISTS (SELECT FROM track_names WHERE track_names.hash = tracks.hash)
      AND NOT EXISTS (SELECT FROM races WHERE track_hash = tracks.hash))";
  database.maintain(fmt::format(R"(
      DELETE FROM tracks
      WHERE hash IN (SELECT hash FROM reversed_tracks WHERE original_hash IN ({})) AND {})",
                                expired, is_unused));
  // A version whose reverse was raced is kept too, so that it still counts against the quota.
  database.maintain(fmt::format(R"(
      DELETE FROM tracks WHERE hash IN ({}) AND {}
        AND hash NOT IN (SELECT original_hash FROM reversed_tracks WHERE hash IS NOT NULL))",
                                expired, is_unused));
}

}  // namespace hairpin::leaderboard
