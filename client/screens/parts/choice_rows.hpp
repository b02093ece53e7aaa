#pragma once

// The rows with which several screens choose a race, and the words and the map that go with them.

#include "client/shell/context.hpp"
#include "client/ui/column.hpp"

namespace hairpin::screens {

/// Opens the browser, to change the chosen track. If `game` is a game's title, it is listed first.
void browse_tracks(shell::Context& context, const std::string& game, const ui::Callback& on_change);
/// Chooses one of the player's tracks, which has just been made or changed.
void choose_own_track(shell::Context& context, const shell::TrackChoice& track);

// Each calls `on_change` after the choice has changed.
void add_track_row(
    ui::Column& rows, shell::Context& context, const ui::Callback& on_change = [] {});
/// Adds nothing for a track that has only one event.
void add_event_row(
    ui::Column& rows, shell::Context& context, const ui::Callback& on_change = [] {});
void add_car_row(ui::Column& rows, shell::Context& context);

/// What a row calls this kind of body, such as "CAR" or "BOARD".
std::string label_for(const catalogue::Car& car);

ui::Choices<race::Weather> weather_choices();
ui::Choices<std::string> time_choices();
ui::Choices<std::uint32_t> paint_choices();

/// Draws the chosen track's map and length in the window's top right corner.
void draw_track_card(const ui::Canvas& canvas, const shell::Context& context);

/// Names the server, and says if it does not answer.
std::string server_words(const shell::Context& context);

}  // namespace hairpin::screens
