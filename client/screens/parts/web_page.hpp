#pragma once

#include "client/screens/parts/form.hpp"
#include "client/shell/links.hpp"

namespace hairpin::screens {

/// Offers to copy the address of one of the server's pages, or to open it. `words` come before it.
inline Form web_page_form(const std::string& heading, const std::string& url,
                          const std::string& words = {}) {
  return {heading,
          words.empty() ? url : words + " " + url,
          {},
          {{"Copy the link", [url](const Form&) { shell::copy_to_clipboard(url); }},
           {"Open it", [url](const Form&) { shell::open_in_browser(url); }}}};
}

}  // namespace hairpin::screens
