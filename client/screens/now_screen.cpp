#include "client/screens/flows/online.hpp"
#include "client/screens/flows/social.hpp"
#include "client/screens/parts/social_words.hpp"
#include "client/screens/parts/waiting.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/wrapping.hpp"

namespace hairpin::screens {
namespace {

/// The first `most` names, and how many of `total` that leaves out.
std::string some_names(const std::vector<std::string>& names, int total, int most) {
  const int shown = std::min(static_cast<int>(names.size()), most);
  return fmt::format("{}{}", fmt::join(names.begin(), names.begin() + shown, ", "),
                     total > shown ? fmt::format(" and {} more", total - shown) : "");
}

/// What is on: all that can be joined or watched, the schedule, and who is online.
class NowScreen : public Screen {
 public:
  explicit NowScreen(Context& context) : Screen(context, {"now"}) {}

  void show() override {
    shell::SocialClient& social = context().social;
    ui::Column body(menu());
    if (const std::optional<api::Now>& now = social.now()) {
      body.paragraph(now->message, ui::white);
      ui::Column left(menu());
      add_groups_and_queues(left, *now);
      add_races(left, *now);
      ui::Column right(menu());
      add_schedule(right, *now);
      add_heading(right, "ONLINE");
      add_online(right, *now);
      add_halves(body, left, right);
    } else if (social.problem().empty()) {
      add_waiting(body);
    } else {
      body.paragraph(social.problem(), ui::gold);
    }
    ui::Column footer(menu());
    footer.back_button([this] { go_back(); });
    show_card(body, footer,
              {.heading = "What's on",
               .note = busy_words(context()),
               .least_width = 1150,
               .footer_first = true,
               .fills_height = true});
    ui::draw_hint(menu().canvas(), social.changes().notice, 4);
  }

 private:
  /// Each half scrolls by itself.
  static void add_halves(ui::Column& body, const ui::Column& left, const ui::Column& right) {
    body.add({.measure = {0, [](float) { return 0.0F; }},
              .show =
                  [=](const ui::Box& box) {
                    left.show(ui::part_of(box, 0, 2, 32));
                    right.show(ui::part_of(box, 1, 2, 32));
                  },
              .grows = true});
  }

  void add_heading(ui::Column& rows, const std::string& words) {
    rows.custom(rows.empty() ? 20 : 38, [this, words](const ui::Box& box) {
      menu().canvas().text(box.at(0, 1) - Vec2(0, 10), ui::Font::label, ui::muted, words);
    });
  }

  std::string title_of(const std::string& track) const { return context().choice.title_of(track); }

  void add_groups_and_queues(ui::Column& rows, const api::Now& now) {
    Context& game = context();
    add_heading(rows, "JOIN");
    const auto add_group = [&](const std::string& name, const api::OpenGroup& group) {
      rows.item({name, fmt::format("{}, {}{}", title_of(group.track),
                                   group.session.empty() ? "" : group.session + ", ",
                                   count_of(group.players, "player"))},
                [&game, code = group.code] { enter_group_by_code(game, code); });
    };
    for (const api::OpenGroup& group : now.quick) {
      add_group("Quick race", group);
    }
    for (const api::OpenQueue& queue : now.queues) {
      rows.item({title_of(queue.wish.track), fmt::format("Queue, {} waiting", queue.players)},
                [&game, wish = queue.wish] { enter_open_queue(game, wish); });
    }
    for (const api::OpenGroup& group : now.rooms) {
      add_group(group.name, group);
    }
    if (now.quick.empty() && now.queues.empty() && now.rooms.empty()) {
      rows.paragraph("Nobody is waiting for a race. Press Quick race, and others can join you.");
    }
  }

  void add_races(ui::Column& rows, const api::Now& now) {
    add_heading(rows, "WATCH");
    for (const api::LiveRace& race : now.races) {
      const auto count = static_cast<int>(race.players.size());
      rows.item({title_of(race.track) + (race.session == "race" ? "" : ", " + race.session),
                 some_names(race.players, count, count == 2 ? 2 : 1)},
                [this, id = race.id] { watch_listed_race(context(), id); });
    }
    rows.paragraph(now.races.empty() ? "No public race is running." : "");
  }

  void add_schedule(ui::Column& rows, const api::Now& now) {
    add_heading(rows, "SCHEDULE");
    for (const api::ScheduledRace& race : now.schedule) {
      rows.item({race.name,
                 fmt::format("{}{}, {} signed up", race.open ? "Open, starts " : "",
                             starts_in_words(race.starts_in_seconds), race.sign_ups),
                 race.signed_up ? std::optional(ui::mint) : std::nullopt},
                [this, race] { offer_sign_up(race); });
    }
    rows.paragraph(now.schedule.empty() ? "This server has no scheduled races." : "");
  }

  void add_online(ui::Column& rows, const api::Now& now) {
    constexpr std::size_t most = 64;
    std::vector<std::string> names = now.players;
    names.resize(std::min(names.size(), most));
    if (const auto others = now.online - std::ssize(names); others > 0) {
      names.push_back(fmt::format("and {} more", others));
    }
    const ui::Canvas& canvas = menu().canvas();
    const auto words = [&canvas, names](float width) {
      return ui::wrap_between(canvas, width, names);
    };
    rows.add({{0, [&canvas,
                   words](float width) { return canvas.paragraph_height(width, words(width)); }},
              [&canvas, words](const ui::Box& box) {
                canvas.paragraph(box, ui::white, words(box.size.x));
              }});
  }

  void offer_sign_up(const api::ScheduledRace& race) {
    Context& game = context();
    Form form{race.name, scheduled_race_words(game, race), {}, {}};
    if (race.open) {
      form.choices.push_back(
          {"Join", [&game, id = race.id](const Form&) { enter_scheduled_race(game, id); }});
    } else {
      form.words +=
          fmt::format(" {} reminded {} min before, if the game is running.",
                      race.signed_up ? "You have signed up, and will be" : "Sign up to be",
                      race.reminder_minutes);
    }
    if (race.signed_up || !race.open) {
      form.choices.push_back({race.signed_up ? "Withdraw" : "Sign up", [&game, race](const Form&) {
                                game.social.change([race](const auto& server, const auto& token) {
                                  api::set_sign_up(server, token, race.id, !race.signed_up);
                                });
                              }});
    }
    open_form(game, game.social.changes(), form);
  }
};

}  // namespace

void open_now(Context& context) {
  context.social.changes().notice.clear();
  open<NowScreen>(context);
}

}  // namespace hairpin::screens
