#pragma once

#include "client/shell/group_client.hpp"
#include "client/ui/column.hpp"

namespace hairpin::screens {

/// What stands beside a quick race's result: the vote on the next track, and the chat.
class QuickPanel {
 public:
  /// The player must be in a group.
  void add_to(ui::Column& rows, shell::GroupClient& groups);

 private:
  void show(ui::Menu& menu, const ui::Box& box, shell::GroupClient& groups);

  bool vote_was_open_ = false;
};

}  // namespace hairpin::screens
