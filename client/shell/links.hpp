#pragma once

// Handing a web address to the rest of the desktop. Each throws Error if the desktop refuses.

#include <string>

namespace hairpin::shell {

void copy_to_clipboard(const std::string& text);
void open_in_browser(const std::string& url);

}  // namespace hairpin::shell
