#include "client/screens/parts/chat_rows.hpp"

#include "client/ui/chat.hpp"
#include "core/base/text.hpp"
#include "core/competition/player_name.hpp"

namespace hairpin::screens {

void add_group_chat(ui::Column& rows, shell::GroupClient& groups, const ui::Callback& on_enter) {
  add_chat(rows, groups.chat());
  rows.text_field({"SAY", competition::max_chat_characters}, groups.draft, [&groups, on_enter] {
    if (!trimmed(groups.draft).empty()) {
      groups.say(std::exchange(groups.draft, {}));
    }
    if (on_enter) {
      on_enter();
    }
  });
}

}  // namespace hairpin::screens
