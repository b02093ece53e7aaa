#include "services/matchmaking/formats.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/race/session_check.hpp"
#include "core/race/settings.hpp"
#include "services/common/cars.hpp"
#include "services/common/race_options.hpp"
#include "services/common/track_events.hpp"

namespace hairpin::matchmaking {
namespace {

std::string checked_region(const std::string& asked, const std::vector<v1::Region>& regions) {
  std::vector<std::string> names(regions.size());
  std::ranges::transform(regions, names.begin(), &v1::Region::name);
  if (asked.empty()) {
    return names.empty() ? "" : names.front();
  }
  if (std::ranges::count(names, asked) == 0) {
    throw Error("No races can be run in the region \"{}\" just now. Those that are up: {}.",
                excerpt(asked), names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", ")));
  }
  return asked;
}

v1::EventSummary checked_event(const v1::RaceFormat& format, const v1::TrackSummary& track) {
  if (const v1::EventSummary* event = services::find_event(track, format.event(), format.mode())) {
    return *event;
  }
  std::vector<std::string> names(track.events_size());
  std::ranges::transform(track.events(), names.begin(), &v1::EventSummary::name);
  throw Error("{} has no event \"{}\". It has: {}.", track.name(), excerpt(format.event()),
              fmt::join(names, ", "));
}

void check_ranges(const v1::RaceFormat& format, const v1::TrackSummary& track, int slots) {
  if (format.laps() < 0 || format.laps() > race::max_laps) {
    throw Error("A race has 1 to {} laps, not {}.", race::max_laps, format.laps());
  }
  if (format.grid() < 0 || format.grid() > slots) {
    throw Error("{} has room for 1 to {} racers, not {}.", track.name(), slots, format.grid());
  }
}

}  // namespace

v1::RaceFormat complete_format(v1::RaceFormat format, const v1::TrackSummary& track,
                               const std::vector<v1::Region>& regions) {
  return services::from_caller([&] {
    const v1::EventSummary event = checked_event(format, track);
    check_ranges(format, track, event.grid());
    const int laps = format.laps() == 0 ? race::default_laps : format.laps();
    format.set_track(track.name());
    format.set_track_hash(track.hash());
    format.set_mode(race::checked_mode(track.name(), event.mode(), format.mode()));
    format.set_event(event.name());
    const race::Mode& mode = race::mode_named(format.mode());
    const race::Session session = services::session_from_text(format.session_json());
    race::check_session_fits(session, mode,
                             {.track_name = track.name(),
                              .event = event.name(),
                              .timed = event.goal() == name_of(track::Goal::time),
                              .closed = track.closed()});
    format.set_session_json(services::session_to_text(session));
    format.set_laps(track.closed() && session.seconds == 0 ? laps : 1);
    format.set_grid(format.grid() == 0 ? race::usual_grid(mode, event.grid()) : format.grid());
    race::check_racer_count(mode, format.grid());
    format.set_region(checked_region(format.region(), regions));
    format.set_car(services::checked_car(format.car(), mode)->id);
    format.set_options_json(
        services::options_to_text(services::options_from_text(format.options_json())));
    return format;
  });
}

}  // namespace hairpin::matchmaking
