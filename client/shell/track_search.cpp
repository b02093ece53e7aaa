#include "client/shell/track_search.hpp"

#include <iterator>
#include <sstream>

#include "client/shell/race_choice.hpp"
#include "core/base/slug.hpp"

namespace hairpin::shell {
namespace {

std::string capitalised(std::string_view name) {
  std::string title(name);
  if (!title.empty() && title.front() >= 'a' && title.front() <= 'z') {
    title.front() = static_cast<char>(title.front() - 'a' + 'A');
  }
  return title;
}

const char* game_summary(const race::Mode& mode) {
  if (mode.has_combat) {
    return "A sword fight for two";
  }
  if (mode.runs_downhill) {
    return "Snowboard races and tricks";
  }
  if (mode.has_pickups) {
    return "Collect the most coins";
  }
  return mode.on_a_road ? "Laps, wheel to wheel" : "Across open country";
}

std::string searched_text(const TrackChoice& track) {
  std::string text = fmt::format("{} {} {}", track.title, track.name, track.author);
  for (const track::EventListing& event : track.events) {
    text += fmt::format(" {} {}", event.title, event.mode);
  }
  return folded_name(text);
}

}  // namespace

const race::Mode* Game::mode_for(const track::EventListing& event) const {
  const race::Mode* own = race::find_mode(event.mode);
  if (own != nullptr && is_time_trial) {
    return event.goal == track::Goal::time ? time_trial_of(*own) : nullptr;
  }
  return is_everything() || own == mode ? own : nullptr;
}

std::optional<track::EventListing> Game::event_on(const TrackChoice& track,
                                                  std::string_view wanted) const {
  const auto is_in_game = [this](const track::EventListing& event) {
    return mode_for(event) != nullptr;
  };
  if (track::EventListing event = track.event(wanted); is_everything() || is_in_game(event)) {
    return event;
  }
  const auto first = std::ranges::find_if(track.events, is_in_game);
  return first == track.events.end() ? std::nullopt : std::optional(*first);
}

std::vector<Game> all_games() {
  std::vector<Game> games{{"All", "Every game's tracks"}};
  for (const race::Mode* mode : race::all_modes()) {
    if (mode->borrows_events_of.empty()) {
      games.push_back({capitalised(mode->name), game_summary(*mode), mode});
    }
  }
  games.push_back({"Time trial", "You against the clock", nullptr, true});
  return games;
}

std::string game_title(const track::EventListing& event) {
  return capitalised(event.mode);
}

std::vector<std::size_t> search_tracks(const std::vector<TrackChoice>& tracks, const Game& game,
                                       const std::string& words) {
  std::istringstream typed(folded_name(words));
  const std::vector<std::string> wanted(std::istream_iterator<std::string>(typed), {});
  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < tracks.size(); ++index) {
    const std::string text = wanted.empty() ? "" : searched_text(tracks[index]);
    const auto is_there = [&](const std::string& word) {
      return text.find(word) != std::string::npos;
    };
    if (game.event_on(tracks[index]) && std::ranges::all_of(wanted, is_there)) {
      found.push_back(index);
    }
  }
  return found;
}

}  // namespace hairpin::shell
