#include "services/leaderboard/tracks.hpp"

#include "core/base/text.hpp"
#include "core/track/track_folder.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::leaderboard {
namespace {

using services::Reason;
using services::Refusal;

constexpr std::string_view select_summaries = R"(
    SELECT coalesce(name, hash), hash, title, length_m, closed, event, mode, grid_slots
    FROM tracks LEFT JOIN track_names USING (hash))";

v1::TrackSummary summary_from(const services::Row& row) {
  v1::TrackSummary summary;
  summary.set_name(row.text(0));
  summary.set_hash(row.text(1));
  summary.set_title(row.text(2));
  summary.set_length_m(parse_double(row.text(3)).value_or(0));
  summary.set_closed(row.boolean(4));
  summary.set_event(row.text(5));
  summary.set_mode(row.text(6));
  summary.set_grid_slots(row.integer(7));
  return summary;
}

}  // namespace

PackedTrack pack_folder(const std::filesystem::path& folder) {
  track::NamedTrack loaded = track::load_track(folder);
  const track::Track& track = *loaded.track;
  if (!is_printable(loaded.name)) {
    throw Error("The name of the track in {} is not printable UTF-8. Rename it.",
                excerpt(folder.string()));
  }
  v1::TrackSummary summary;
  summary.set_name(loaded.name);
  summary.set_hash(track.hash);
  summary.set_title(track.title);
  summary.set_length_m(std::round(track.road.length()));
  summary.set_closed(track.road.closed());
  summary.set_event(track.events.front().name);
  summary.set_mode(track.events.front().mode);
  summary.set_grid_slots(static_cast<int>(track.events.front().grid.size()));
  return {summary, std::move(loaded.package)};
}

void store_track(services::Database& database, const PackedTrack& track) {
  const v1::TrackSummary& summary = track.summary;
  database.transact([&](services::Transaction& transaction) {
    // The hash leaves out scenery and the title, which may have changed.
    transaction.query(R"(
        INSERT INTO tracks (hash, title, length_m, closed, event, mode, grid_slots, package)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
        ON CONFLICT (hash) DO UPDATE SET title = excluded.title, package = excluded.package
        WHERE tracks.package <> excluded.package)",
                      summary.hash(), summary.title(), summary.length_m(), summary.closed(),
                      summary.event(), summary.mode(), summary.grid_slots(),
                      services::Blob{track.package});
    transaction.query(R"(
        INSERT INTO track_names (name, hash) VALUES ($1, $2)
        ON CONFLICT (name) DO UPDATE SET hash = excluded.hash)",
                      summary.name(), summary.hash());
  });
}

std::vector<v1::TrackSummary> list_tracks(services::Database& database) {
  std::vector<v1::TrackSummary> tracks;
  for (const auto& row : database.query(
           fmt::format("{} WHERE name IS NOT NULL ORDER BY lower(name)", select_summaries))) {
    tracks.push_back(summary_from(row));
  }
  return tracks;
}

v1::TrackSummary find_track(services::Database& database, const std::string& name_or_hash) {
  const auto rows = database.query(
      fmt::format("{} WHERE name = $1 OR hash = $1 ORDER BY name LIMIT 1", select_summaries),
      name_or_hash);
  if (rows.empty()) {
    throw Refusal(Reason::not_found,
                  "This server has no track \"{}\". /api/v1/tracks lists those it has.",
                  excerpt(name_or_hash));
  }
  return summary_from(rows.front());
}

std::string track_package(services::Database& database, const std::string& hash) {
  const auto rows = database.query("SELECT package FROM tracks WHERE hash = $1", hash);
  if (rows.empty()) {
    throw Refusal(Reason::not_found, "This server has no track with the hash \"{}\".",
                  excerpt(hash));
  }
  return rows.front().blob(0);
}

}  // namespace hairpin::leaderboard
