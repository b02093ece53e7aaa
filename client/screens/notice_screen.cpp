#include "client/screens/flows/home.hpp"
#include "client/screens/flows/social.hpp"
#include "client/screens/parts/social_words.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// Asks whether to take up an invitation, or to join a scheduled race or a league's round.
class NoticeScreen : public Screen {
 public:
  NoticeScreen(Context& context, shell::Notice notice)
      : Screen(context, {.name = "notice", .is_transient = true}), notice_(std::move(notice)) {
    // It opens unasked, so a press that was meant for the screen before must not join anything.
    menu().focus_on(1);
  }

  void show() override {
    ui::Column body(menu());
    body.paragraph(words());
    if (context().race.is_being_driven()) {
      body.paragraph("If you join, you leave the race that you are in.", ui::gold);
    } else if (is_in_group(context())) {
      body.paragraph("If you join, you leave the players that you are with.", ui::gold);
    }
    ui::Column footer(menu());
    footer.buttons({{"Join", [this] { join(); }}, {"Not now", [this] { close(); }}});
    show_card(body, footer, {notice_.heading()});
    if (menu().asked_to_go_back()) {
      close();
    }
  }

 private:
  std::string words() const {
    if (notice_.race && notice_.race->is_league_round) {
      const api::ScheduledRace& round = *notice_.race;
      return fmt::format("{}: {}. {}You can also join it under Leagues.",
                         context().choice.title_of(round.track),
                         fmt::join(round.sessions, ", then "),
                         round.starts_in_seconds > 0
                             ? "It starts " + starts_in_words(round.starts_in_seconds) + ". "
                             : "");
    }
    return notice_.inviter ? doing_words(context(), *notice_.inviter) +
                                 ". The invitation stays under Friends for ten minutes."
                           : scheduled_race_words(context(), *notice_.race) +
                                 " Until it starts, you can also join it under What's on.";
  }

  void join() {
    if (notice_.inviter) {
      enter_group_by_code(context(), notice_.inviter->code);
    } else {
      enter_scheduled_race(context(), notice_.race->id);
    }
  }

  shell::Notice notice_;
};

}  // namespace

void open_notice(Context& context, const shell::Notice& notice) {
  open<NoticeScreen>(context, notice);
}

}  // namespace hairpin::screens
