#include "client/screens/flows/home.hpp"
#include "client/screens/parts/group_status.hpp"
#include "client/screens/parts/session_list.hpp"
#include "client/screens/parts/tables.hpp"
#include "client/screens/parts/weekend_words.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

using SessionLength = std::pair<int, int>;  // Laps and seconds.

/// Only a race on a road can go by time, and only a road has laps.
ui::Choices<SessionLength> length_choices(race::SessionKind kind, const api::Room& room,
                                          const race::Mode& mode) {
  const bool is_race = kind == race::SessionKind::race;
  ui::Choices<SessionLength> choices;
  if (is_race) {
    choices.push_back({{0, 0}, mode.on_a_road ? "The room's " + laps_words(room.laps) : "One run"});
  }
  for (const int laps : {1, 2, 3, 5, 8, 10, 15, 20, 30}) {
    if (mode.on_a_road && (is_race || laps <= 5)) {
      choices.push_back({{laps, 0}, laps_words(laps)});
    }
  }
  for (const int minutes : {1, 2, 3, 5, 10, 15, 20, 30, 45, 60}) {
    if (mode.on_a_road || mode.against_the_clock || !is_race) {
      choices.push_back({{0, 60 * minutes}, minutes_words(60 * minutes)});
    }
  }
  return choices;
}

std::string grid_title(competition::GridRule rule) {
  constexpr std::array titles{"As in qualifying", "As last session", "Last, reversed",
                              "By points",        "By lot",          "By hand"};
  static_assert(titles.size() == competition::grid_rule_names.size());
  return titles.at(static_cast<std::size_t>(rule));
}

/// A car's id and a class, of which at most one is set.
using CarRule = std::pair<std::string, std::string>;

ui::Choices<CarRule> car_rule_choices(const race::Mode& mode) {
  ui::Choices<CarRule> choices{{CarRule(), "Any"}};
  for (const std::string& car_class : catalogue::shipped_classes()) {
    const std::vector<std::string> cars = catalogue::shipped_ids_in_class(car_class);
    if (cars.size() > 1 && catalogue::shipped_fleet_of(cars.front()) == mode.fleet) {
      choices.emplace_back(CarRule("", car_class), class_title(car_class));
    }
  }
  for (const std::string& car : catalogue::shipped_ids(mode.fleet)) {
    choices.emplace_back(CarRule(car, ""), shell::car_title(car) + " only");
  }
  return choices;
}

/// A room's sessions, and the rules that hold in all of them. Only its host can change them, and
/// only between weekends.
class SessionsScreen : public Screen {
 public:
  explicit SessionsScreen(Context& context)
      : Screen(context, {"sessions"}), groups_(*context.groups) {}

  void update() override {
    if (!is_in_room(context())) {
      close();
    }
  }

  void show() override {
    ui::Column sessions(menu());
    for (int index = 0; index < std::ssize(room().sessions); ++index) {
      add_session(sessions, index);
    }
    ui::Column body(menu());
    add_with_side(body, sessions, rules());
    ui::Column footer(menu());
    footer.buttons(buttons());
    show_card(body, footer,
              {.heading = "Sessions and rules",
               .note = may_edit() ? "" : "The host sets these between races",
               .least_width = 1180,
               .footer_first = true,
               .fills_height = true});
    if (removed_) {
      edit([&](api::Room& room) { room.sessions = without_session(room.sessions, *removed_); });
      removed_.reset();
    }
    ui::draw_hint(menu().canvas(), group_status(groups_), 4);
    if (menu().asked_to_go_back()) {
      close();
    }
  }

 private:
  const api::Room& room() const { return groups_.group().value().room.value(); }
  const race::Mode& mode() const { return mode_of(room(), context().choice); }
  bool may_edit() const { return groups_.self().host && !groups_.group()->weekend; }
  void edit(const std::function<void(api::Room&)>& change) { edit_room(groups_, change); }

  ui::Column settings_column() {
    ui::Column rows(menu(), ui::LabelPlace::above);
    if (!may_edit()) {
      rows.make_read_only();
    }
    return rows;
  }

  std::vector<ui::Button> buttons() {
    using race::SessionKind;
    std::vector<ui::Button> all{{"Back", [this] { close(); }}};
    const auto offer = [&](const char* label, SessionKind kind) {
      all.push_back({label, [this, kind] { add(kind); }});
    };
    if (may_edit() && event_of(room(), context().choice).goal == track::Goal::time) {
      offer("Add practice", SessionKind::practice);
      offer("Add qualifying", SessionKind::qualifying);
    }
    if (may_edit()) {
      offer("Add a race", SessionKind::race);
    }
    all.push_back({"Grid order", [this] { open_grid_order(context()); }});
    return all;
  }

  void add(race::SessionKind kind) {
    if (std::ssize(room().sessions) == competition::max_sessions) {
      groups_.requests().notice =
          fmt::format("A weekend has at most {} sessions.", competition::max_sessions);
      return;
    }
    edit([&](api::Room& room) { room.sessions = with_session(room.sessions, kind); });
  }

  void add_session(ui::Column& rows, int index) {
    const competition::SessionPlan& plan = room().sessions[index];
    std::string label = session_title(room(), index);
    std::ranges::transform(label, label.begin(),
                           [](unsigned char letter) { return std::toupper(letter); });
    std::vector<ui::Column> cells(3, settings_column());
    cells[0].chooser<SessionLength>(
        label, {plan.laps, plan.seconds}, length_choices(plan.kind, room(), mode()),
        length_words(plan, room(), mode()), [this, index](SessionLength length) {
          edit([&](api::Room& room) {
            std::tie(room.sessions[index].laps, room.sessions[index].seconds) = length;
          });
        });
    if (plan.kind == race::SessionKind::race && !mode().against_the_clock) {
      cells[1].stepper("GRID", grid_title(plan.grid), [this, index](int step) {
        edit([&](api::Room& room) {
          competition::GridRule& rule = room.sessions[index].grid;
          rule = ui::step_through(grid_rules_at(room.sessions, index), rule, step);
        });
      });
    }
    if (may_edit() && room().sessions.size() > 1) {
      cells[2].button("Remove", [this, index] { removed_ = index; });
    }
    rows.side_by_side(cells);
  }

  ui::Column rules() {
    ui::Column rows = settings_column();
    const CarRule cars(room().car, room().car_class);
    if (catalogue::shipped_ids(mode().fleet).size() > 1) {
      rows.chooser<CarRule>(
          "CARS", cars, car_rule_choices(mode()),
          cars.second.empty() ? "Any" : class_title(cars.second), [this](const CarRule& rule) {
            edit([&](api::Room& room) { std::tie(room.car, room.car_class) = rule; });
          });
    }
    if (!mode().has_combat) {
      add_option<bool>(rows, "DRIVING AIDS", &race::Options::aids,
                       {{true, "Allowed"}, {false, "Off"}});
    }
    if (!mode().against_the_clock && room().ai) {
      using Level = race::AiLevel;
      add_option<Level>(rows, "AI LEVEL", &race::Options::ai_level,
                        {{Level::matched, "Matches the players"},
                         {Level::easy, "Easy"},
                         {Level::medium, "Medium"},
                         {Level::hard, "Hard"}});
    }
    if (!mode().against_the_clock && mode().on_a_road) {
      add_option<bool>(rows, "START", &race::Options::real_starts,
                       {{false, "Held until green"}, {true, "Real, with jump starts"}});
      add_option<bool>(rows, "PENALTIES", &race::Options::penalties,
                       {{true, "For cutting and ramming"}, {false, "None for incidents"}});
    }
    if (mode().reversible) {
      rows.chooser<bool>(
          "DIRECTION", room().reverse, {{false, "Forward"}, {true, "Reversed"}}, {},
          [this](bool reverse) { edit([=](api::Room& room) { room.reverse = reverse; }); });
    }
    return rows;
  }

  template <class Value>
  void add_option(ui::Column& rows, const std::string& label, Value race::Options::*option,
                  const ui::Choices<Value>& choices) {
    rows.chooser<Value>(label, room().options.*option, choices, {}, [this, option](Value value) {
      edit([=](api::Room& room) { room.options.*option = value; });
    });
  }

  shell::GroupClient& groups_;
  /// The session to remove once the frame is laid out, since the rows refer to them by index.
  std::optional<int> removed_;
};

}  // namespace

void open_sessions(Context& context) {
  open<SessionsScreen>(context);
}

}  // namespace hairpin::screens
