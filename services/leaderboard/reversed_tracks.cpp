#include "services/leaderboard/reversed_tracks.hpp"

#include "core/track/reversed_name.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/track_check_process.hpp"
#include "services/leaderboard/tracks.hpp"

namespace hairpin::leaderboard {

void ReversedTracks::prepare(const std::string& name) {
  if (!name.ends_with(track::reversed_suffix) || !awaiting_reversal(name)) {
    return;
  }
  const std::unique_lock turn(making_, std::chrono::seconds(4));
  if (!turn.owns_lock()) {
    throw services::Refusal(services::Reason::unavailable,
                            "The server is still reversing a track. Try again in a moment.");
  }
  if (const auto hash = awaiting_reversal(name)) {
    reverse(*hash);
    awaiting_reversal(name);  // This throws the cause, if it could not be done.
  }
}

std::optional<std::string> ReversedTracks::awaiting_reversal(const std::string& name) const {
  const auto rows =
      database_.query(R"(
      SELECT track_names.hash, original_hash IS NULL, refusal
      FROM track_names LEFT JOIN reversed_tracks ON original_hash = track_names.hash
                                                    AND coalesce(retry_at > now(), true)
      WHERE name = $1 AND NOT EXISTS (SELECT FROM track_names WHERE name = $2))",
                      name.substr(0, name.size() - track::reversed_suffix.size()), name);
  if (rows.empty()) {
    return std::nullopt;
  }
  const services::Row& row = rows.front();
  if (!row.text(2).empty()) {
    throw services::Refusal(services::Reason::not_found, "{}", row.text(2));
  }
  return row.boolean(1) ? std::optional(row.text(0)) : std::nullopt;
}

void ReversedTracks::reverse(const std::string& original_hash) {
  v1::TrackUpload stored;
  stored.set_package(
      database_.query("SELECT package FROM tracks WHERE hash = $1", original_hash).at(0).blob(0));
  v1::TrackVerdict verdict;
  bool hit_a_limit = false;
  try {
    verdict = run_track_check(checker_, caps_, TrackJob::reverse, stored);
  } catch (const services::Refusal&) {
    verdict.add_errors("The track is too large for this server to reverse.");
    hit_a_limit = true;
  }
  database_.transact([&](services::Transaction& transaction) {
    const std::string& hash = verdict.summary().hash();
    // The operator may offer the same reverse as a track of their own, which keeps its title.
    if (verdict.errors().empty() &&
        transaction.query("SELECT 1 FROM track_names WHERE hash = $1", hash).empty()) {
      store_version(transaction, {verdict.summary(), verdict.package(), verdict.picture()});
    }
    // A refusal is stored too, so that asking again costs nothing. A limit may have been hit only
    // because the machine was busy, so that refusal lapses.
    transaction.query(
        R"(
        INSERT INTO reversed_tracks VALUES ($1, nullif($2, ''), $3, CASE WHEN $4 THEN now() + interval '1 hour' END)
        ON CONFLICT (original_hash) DO UPDATE SET (hash, refusal, retry_at) = (excluded.hash, excluded.refusal, excluded.retry_at)
        WHERE reversed_tracks.hash IS NULL)",
        original_hash, hash, verdict.errors().empty() ? std::string() : verdict.errors(0),
        hit_a_limit);
  });
}

}  // namespace hairpin::leaderboard
