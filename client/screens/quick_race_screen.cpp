#include "client/screens/flows/home.hpp"
#include "client/screens/flows/quick_race.hpp"
#include "client/screens/parts/group_status.hpp"
#include "client/screens/parts/member_rows.hpp"
#include "client/screens/parts/quick_panel.hpp"
#include "client/screens/parts/result_rows.hpp"
#include "client/screens/parts/session_controls.hpp"
#include "client/screens/parts/weekend_words.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// Where a player in a quick race waits while they are in none of its sessions. It also covers the
/// moments of joining and leaving the group.
class QuickRaceScreen : public Screen {
 public:
  explicit QuickRaceScreen(Context& context)
      : Screen(context, {"quick"}), groups_(*context.groups) {}

  void update() override {
    if (is_in_quick_race(context()) ||
        (groups_.is_joining_quick_race() && !groups_.link_is_down())) {
      return;
    }
    // Going home may destroy the group client, so the reason is read first.
    const std::string reason = groups_.is_joining_quick_race() ? "The server cannot be reached."
                                                               : groups_.requests().notice;
    go_home(context());
    if (!reason.empty()) {
      open_problem(context(), reason, {[&game = context()] { join_quick_race(game); }, true});
    }
  }

  void show() override {
    if (!is_in_quick_race(context()) || groups_.is_leaving()) {
      show_waiting_card(menu(), "Quick race",
                        groups_.is_leaving() ? "Leaving." : "Finding the next race.", std::nullopt,
                        [this] { cancel(); });
      return;
    }
    const api::Group& group = *groups_.group();
    ui::Column main(menu());
    shows_players_ || group.last_results.empty() ? add_members(main, context())
                                                 : add_last_result(main, context());
    ui::Column side(menu());
    panel_.add_to(side, groups_);
    ui::Column body(menu());
    add_with_side(body, main, side);
    ui::Column footer(menu());
    footer.paragraph(group.vote ? "The next qualifying follows the vote." : weekend_status(groups_),
                     ui::white);
    footer.buttons(buttons());
    show_card(body, footer,
              {.heading = "Quick race",
               .note = fmt::format("{} here    {}", group.members.size(), code_words(group)),
               .least_width = 1180,
               .footer_first = true,
               .fills_height = true});
    ui::draw_hint(menu().canvas(), group_status(groups_), 4);
    if (menu().asked_to_go_back()) {
      menu().focus_on(1);  // This is "Leave".
    }
  }

 private:
  std::vector<ui::Button> buttons() {
    std::vector<ui::Button> all{session_button(groups_).value_or(ui::Button{"Waiting", [] {}}),
                                {"Leave", [this] { groups_.leave(); }},
                                {"Invite", [this] { open_friends(context()); }}};
    if (can_practise_while_waiting(context())) {
      all.push_back({"Practise", [this] { practise_while_waiting(context()); }});
    }
    if (!groups_.group()->last_results.empty()) {
      all.push_back({shows_players_ ? "Last result" : "Players",
                     [this] { shows_players_ = !shows_players_; }});
    }
    return all;
  }

  /// The server drops a player whose socket has closed, so they need not wait for its answer.
  void cancel() {
    if (context().groups) {
      context().screens.close_all_but_root();
      context().groups.reset();
      go_home(context());
    }
  }

  shell::GroupClient& groups_;
  QuickPanel panel_;
  bool shows_players_ = false;
};

}  // namespace

void open_quick_race(Context& context) {
  open<QuickRaceScreen>(context);
}

}  // namespace hairpin::screens
