#pragma once

// Parts of screens that say that something is under way.

#include "client/shell/request_queue.hpp"
#include "client/ui/column.hpp"

namespace hairpin::screens {

inline constexpr float waiting_height = 24;

/// Three pulsing dots and, if `share` is given, a bar that is so far full.
void add_waiting(ui::Column& rows, std::optional<float> share = {});

/// The dots while a request is under way, and otherwise the queue's notice.
void add_request_status(ui::Column& rows, const shell::RequestQueue& requests);

/// Fills a screen with a card that says what is being waited for. Its button calls `cancel`, and so
/// does going back.
void show_waiting_card(ui::Menu& menu, const std::string& heading, const std::string& words,
                       std::optional<float> share, const std::function<void()>& cancel);

/// What to tell a player who can expect to wait this many seconds for a race.
std::string waiting_words(double estimate);

}  // namespace hairpin::screens
