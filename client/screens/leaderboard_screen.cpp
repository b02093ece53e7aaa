#include <utility>

#include "client/screens/flows/home.hpp"
#include "client/screens/flows/medals.hpp"
#include "client/screens/flows/online.hpp"
#include "client/screens/flows/replays.hpp"
#include "client/screens/parts/choice_rows.hpp"
#include "client/screens/parts/medal_rows.hpp"
#include "client/screens/parts/tables.hpp"
#include "client/screens/parts/waiting.hpp"
#include "client/screens/screens.hpp"
#include "core/base/text.hpp"
#include "core/physics/time_step.hpp"

namespace hairpin::screens {
namespace {

/// Such as "Physics 2", or "Car 3fa9c1" for a car whose file has changed since.
std::string version_title(const api::EarlierLeaderboard& earlier) {
  const auto& [physics_version, car_hash] = earlier.version;
  const std::string short_hash = car_hash.substr(0, 6);
  if (std::cmp_equal(physics_version, physics::version)) {
    return "Car " + short_hash;
  }
  return fmt::format("Physics {}{}{}", physics_version, car_hash.empty() ? "" : ", ", short_hash);
}

/// The chosen track's leaderboards, a page at a time.
class LeaderboardScreen : public Screen {
 public:
  /// Starts with the leaderboard for `car`, if that is one of the mode's.
  LeaderboardScreen(Context& context, const std::string& car)
      : Screen(context, {"leaderboard"}), own_name_(context.identity.name()) {
    constexpr int rows_a_page = 100;
    query_.limit = rows_a_page;
    cars_[context.choice.event().mode] = car;
    follow_choice();
  }

  void update() override { medal_requests_.update(); }

  void show() override {
    const bool is_rated = !query_.rated_in.empty();
    ui::Column rows(menu(), ui::LabelPlace::above);
    add_track_row(rows, context(), [this] { follow_choice(); });
    add_event_row(rows, context(), [this] { follow_choice(); });
    if (!is_rated) {
      add_filter_rows(rows);
    }
    rows.space();
    const std::string next = page_ ? page_->next : "";
    const char* otherwise = query_.cursor.empty() ? "Refresh" : "First page";
    rows.button(next.empty() ? otherwise : "Next page", [&] { load(next); });
    rows.back_button([this] { go_back(); });
    rows.space();
    const char* hint = context().choice.time_trial() != nullptr
                           ? "Pick a medal or a time to watch it, or to race its ghost."
                           : "Pick a run to watch it.";
    rows.paragraph(is_rated ? "A rating comes from queueing against other players." : hint);
    show_page(show_side_panel(rows, {"Leaderboards"}));
  }

 private:
  void add_filter_rows(ui::Column& rows) {
    rows.stepper("CAR", shell::car_title(query_.car), [this](int step) {
      cars_[context().choice.event().mode] =
          ui::step_through(catalogue::shipped_ids(context().choice.mode().fleet), query_.car, step);
      follow_choice();
    });
    const auto filter = [&](const char* label, std::string& value,
                            const ui::Choices<std::string>& choices) {
      rows.chooser<std::string>(label, value, choices, {}, [this, &value](const auto& chosen) {
        value = chosen;
        load();
      });
    };
    if (const auto choices = versions(); choices.size() > 1) {
      rows.chooser<api::LeaderboardVersion>("VERSION", query_.version, choices, {},
                                            [this](api::LeaderboardVersion chosen) {
                                              query_.version = std::move(chosen);
                                              load();
                                            });
    }
    if (tells_conditions_apart()) {
      filter("CONDITIONS", query_.conditions, {{"", "Dry"}, {"wet", "Wet"}});
    }
    filter("SEASON", query_.season, {{"", "All time"}, {"current", "This one"}});
    filter("SHOW", query_.around, {{"", "The top"}, {own_name_, "Around me"}});
  }

  /// The current version, and each earlier one in which the chosen car has times.
  ui::Choices<api::LeaderboardVersion> versions() const {
    ui::Choices<api::LeaderboardVersion> choices{{api::LeaderboardVersion(), "Current"}};
    for (const api::EarlierLeaderboard& each : earlier_) {
      const std::pair choice(each.version, version_title(each));
      if (each.car == query_.car && std::ranges::count(choices, choice) == 0) {
        choices.push_back(choice);
      }
    }
    return choices;
  }

  /// Null if the current version is chosen.
  const api::EarlierLeaderboard* chosen_earlier() const {
    const auto found =
        std::ranges::find(earlier_, query_.version, &api::EarlierLeaderboard::version);
    return found == earlier_.end() ? nullptr : &*found;
  }

  bool tells_conditions_apart() {
    const api::EarlierLeaderboard* earlier = chosen_earlier();
    return context().choice.mode().has_weather &&
           (earlier == nullptr || !earlier->conditions.empty());
  }

  /// Such as "GT, wet (Car 3fa9c1)".
  std::string leaderboard_title() {
    std::string title = shell::car_title(query_.car);
    if (tells_conditions_apart()) {
      title += query_.conditions.empty() ? ", dry" : ", wet";
    }
    const api::EarlierLeaderboard* earlier = chosen_earlier();
    return earlier == nullptr ? title : fmt::format("{} ({})", title, version_title(*earlier));
  }

  /// Medals are for dry laps, with the present physics and car.
  bool has_medals() {
    const shell::RaceChoice& choice = context().choice;
    return choice.time_trial() != nullptr && choice.event().goal == track::Goal::time &&
           query_.conditions.empty() && query_.version == api::LeaderboardVersion();
  }

  void add_medals(ui::Column& card) {
    const auto own = std::ranges::find(page_->rows, own_name_, &api::LeaderboardRow::name);
    add_medal_times(
        card, medals_.times, own == page_->rows.end() ? 0 : own->milliseconds(),
        [this](competition::Medal medal) { offer_medal(context(), requests(), medals_, medal); });
    card.space(10);
  }

  void add_times(ui::Column& card, const std::string& name) {
    ui::Table table = leaderboard_table(page_->rows, own_name_);
    if (chosen_earlier() != nullptr) {
      table.when_empty = "Nothing here, and this version takes no new times.";
    } else if (versions().size() > 1) {
      table.when_empty += " For earlier times, change the version.";
    }
    if (has_medals() && medals_.times) {
      mark_medals(table, page_->rows, *medals_.times);
    }
    add_table(card, name, table, [this](int index) { offer_row(page_->rows[index]); });
  }

  void show_page(const ui::Box& panel) {
    const bool is_rated = !query_.rated_in.empty();
    ui::Column card(menu());
    // Each page of each leaderboard has its own scroll position, which starts at the player's row.
    const std::string name =
        fmt::format("{}/{}/{}/{}/{}/{}", query_.track, query_.event, leaderboard_title(),
                    query_.season, query_.around, query_.cursor);
    if (page_ && is_rated) {
      add_table(card, name, ratings_table(page_->rows, own_name_, context().choice.mode()),
                [](int) {});
    } else if (page_) {
      if (has_medals()) {
        add_medals(card);
      }
      add_times(card, name);
    } else if (requests().busy()) {
      add_waiting(card);
    } else {
      card.paragraph(requests().notice + " Press Refresh to try again.", ui::gold);
    }
    show_side_card(card, panel, context().choice.track().title,
                   is_rated ? "Best rated" : leaderboard_title());
  }

  void follow_choice() {
    const shell::RaceChoice& choice = context().choice;
    query_.track = choice.track().name;
    query_.event = choice.event().name;
    query_.car = race::car_for(choice.mode(), cars_[choice.event().mode]);
    query_.rated_in = choice.mode().has_leaderboard ? "" : choice.mode().name;
    query_.conditions = choice.mode().has_weather ? query_.conditions : "";
    query_.version = {};
    medals_ = {};
    medal_requests_.cancel();
    load();
  }

  void load(const std::string& cursor = {}) {
    query_.cursor = cursor;
    page_.reset();
    requests().cancel();
    requests().ask([this, server = context().server.gateway(),
                    token = context().identity.kept_token(),
                    query = query_]() -> shell::Tasks::Continuation {
      return [this, page = server.leaderboard(query, token)] {
        page_ = page;
        earlier_ = page.earlier;
        load_medals();
      };
    });
  }

  /// A leaderboard is still worth showing if this fails, so it says nothing then.
  void load_medals() {
    if (has_medals() && !medals_.times && !medal_requests_.busy()) {
      medal_requests_.ask([this, server = context().server.gateway(),
                           query = query_]() -> shell::Tasks::Continuation {
        return [this, medals = api::await_medals(server, query.track, query.event, query.car)] {
          medals_ = medals;
        };
      });
    }
  }

  void offer_row(const api::LeaderboardRow& row) {
    Context& game = context();
    const std::string mark =
        row.score > 0 ? fmt::format("{} points", row.score) : format_time(row.seconds);
    Form form{
        row.name,
        fmt::format("{} at {}, on {}.", mark, game.choice.track().title, row.set_at.substr(0, 10)),
        {},
        {}};
    form.words += row.towed ? " It had a tow from another car." : "";
    if (row.has_replay) {
      form.choices.push_back({"Watch the replay", [&game, row](const Form&) {
                                watch_online_replay(game, row.race_id, row.name);
                              }});
    } else if (row.has_ghost) {
      form.words += " The race's replay has expired, but its ghost is kept.";
      form.choices.push_back(
          {"Watch the ghost", [&game, row](const Form&) { watch_leaderboard_lap(game, row); }});
    } else {
      form.words += " The race's replay has expired.";
    }
    if (row.has_ghost && game.choice.time_trial() != nullptr) {
      form.choices.push_back(
          {"Race the ghost", [&game, row](const Form&) { race_leaderboard_ghost(game, row); }});
    }
    open_form(game, requests(), std::move(form));
  }

  std::string own_name_;
  /// Each mode keeps its own car, so that stepping through the tracks changes none.
  std::map<std::string, std::string> cars_;
  api::LeaderboardQuery query_;
  std::optional<api::LeaderboardPage> page_;  ///< Empty until the server has answered `query_`.
  /// Kept while a page loads, so that the row of versions keeps the focus.
  std::vector<api::EarlierLeaderboard> earlier_;
  api::Medals medals_;
  /// Apart from the pages, since the server may have yet to drive the medals.
  shell::RequestQueue medal_requests_;
};

}  // namespace

void open_leaderboard(Context& context) {
  std::string car;
  if (const auto& race = context.race.active(); race && !race->spectating()) {
    car = race->settings().car_of(race->view().seat).id;
  }
  leave_race(context);
  open<LeaderboardScreen>(context, car);
  context.backdrop.show_chosen_track();
}

}  // namespace hairpin::screens
