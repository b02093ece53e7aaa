#pragma once

// The words for what is on, and for what friends are doing.

#include "client/shell/context.hpp"

namespace hairpin::screens {

/// Such as "1 player" or "3 players".
std::string count_of(int count, std::string_view noun);

/// `text`, or else its start and three dots, in at most `most` characters.
std::string shortened(std::string text, int most);

/// Such as "12 online, 2 races running". Empty until the server has said.
std::string busy_words(const shell::Context& context);

/// Draws those words beside the main menu's title.
void draw_busy_line(const ui::Canvas& canvas, const shell::Context& context);

/// Draws the start of the server's message, if it has one, in the window's top right corner.
void draw_message_of_the_day(const ui::Canvas& canvas, const shell::Context& context);

/// The main menu's name for the friends screen, with how many are online or wait for an answer.
std::string friends_label(const shell::Context& context);

std::string doing_words(const shell::Context& context, const api::Friend& other);

/// Such as "in 12 min" or "in 3 days".
std::string starts_in_words(int seconds);

/// A few sentences on when and where a scheduled race is, and who has signed up.
std::string scheduled_race_words(const shell::Context& context, const api::ScheduledRace& race);

}  // namespace hairpin::screens
