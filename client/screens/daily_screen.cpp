#include "client/screens/flows/medals.hpp"
#include "client/screens/parts/medal_rows.hpp"
#include "client/screens/parts/tables.hpp"
#include "client/screens/parts/waiting.hpp"
#include "client/screens/screens.hpp"
#include "core/base/text.hpp"
#include "transport/cancellation.hpp"

namespace hairpin::screens {
namespace {

/// Such as "Your best is 0:31.250: silver medal, place 2 of 14", and what the next medal needs.
std::string own_daily_words(const api::Daily& daily, const std::string& name) {
  const auto& times = daily.medals.times;
  const auto medal = times ? competition::medal_won(*times, daily.own_ms) : std::nullopt;
  std::string words = fmt::format("Your best is {}: {} medal", format_time(daily.own_ms / 1000.0),
                                  medal ? competition::medal_names[*medal] : "no");
  if (const auto own = std::ranges::find(daily.rows, name, &api::LeaderboardRow::name);
      own != daily.rows.end()) {
    words += fmt::format(", place {} of {}", own->rank, daily.players);
  }
  return words + (times ? "  \u00B7  " + next_medal_words(*times, daily.own_ms) : "");
}

/// One day's track, with its medals and its board.
class DailyScreen : public Screen {
 public:
  /// An empty date means today.
  DailyScreen(Context& context, std::string date)
      : Screen(context, {"daily"}), date_(std::move(date)) {
    load();
  }

  void show() override {
    ui::Column rows(menu());
    if (is_today()) {
      rows.button("Drive", [this] { drive(); });
      rows.button("Archive", [this] { open_daily_archive(context()); });
    }
    rows.button("Refresh", [this] { load(); });
    rows.back_button([this] { go_back(); });
    rows.space();
    if (daily_ && is_today()) {
      rows.paragraph(
          fmt::format("Everyone drives the {}. Your best dry lap counts if you leave the "
                      "time trial before midnight UTC. Pick a medal to race its ghost.",
                      shell::car_title(daily_->medals.event.car)));
    }
    show_board(show_side_panel(rows, {"Daily track"}));
  }

  std::function<void()> way_back() const override {
    return [&game = context()] {
      open<DailyScreen>(game, "").read_again_after(std::chrono::milliseconds(500));
    };
  }

 private:
  bool is_today() const { return date_.empty(); }

  void drive() {
    if (daily_) {
      drive_timed_event(context(), daily_->medals.event);
    }
  }

  void show_board(const ui::Box& panel) {
    ui::Column card(menu());
    if (daily_) {
      add_board(card, *daily_);
    } else if (requests().busy()) {
      add_waiting(card);
    } else {
      card.paragraph(requests().notice + " Press Refresh to try again.", ui::gold);
    }
    show_side_card(card, panel, daily_ ? daily_->medals.event.title : "",
                   daily_ ? daily_->date : date_);
  }

  void add_board(ui::Column& card, const api::Daily& daily) {
    const api::Medals& medals = daily.medals;
    add_medal_times(card, medals.times, daily.own_ms, [this](competition::Medal medal) {
      offer_medal(context(), requests(), daily_->medals, medal);
    });
    ui::Table table = leaderboard_table(daily.rows, context().identity.name());
    table.headings[1].clear();  // Every time was set on the same day.
    for (ui::TableRow& row : table.rows) {
      row.figures[0].clear();
    }
    table.when_empty = is_today() ? "Nobody has set a time today. Drive, and the top spot is yours."
                                  : "Nobody set a time that day.";
    if (medals.times) {
      mark_medals(table, daily.rows, *medals.times);
    }
    if (daily.own_ms > 0) {
      card.paragraph(own_daily_words(daily, context().identity.name()), ui::white);
    }
    card.space(10);
    add_table(card, daily.date, table, [this](int index) {
      offer_lap(context(), requests(), daily_->medals.event, daily_->rows[index], is_today());
    });
  }

  void load() {
    daily_.reset();
    tasks().abandon();
    requests().cancel();
    requests().ask([this, server = context().server.gateway(), date = date_,
                    token = context().identity.kept_token()]() -> shell::Tasks::Continuation {
      return [this, daily = api::read_daily(server, date, token)] { daily_ = daily; };
    });
  }

  /// A lap reaches the board a moment after its time trial is left, once the server has stored it.
  /// So the board is read a few more times, each after twice the wait.
  void read_again_after(std::chrono::milliseconds wait) {
    constexpr std::chrono::seconds longest_wait(16);
    tasks().start([this, wait, is_last = wait >= longest_wait, server = context().server.gateway(),
                   token = context().identity.kept_token()](
                      const std::stop_token&) -> shell::Tasks::Continuation {
      std::optional<api::Daily> daily;
      try {
        transport::cancellable_sleep(wait);
        daily = api::read_daily(server, {}, token);
      } catch (const Error&) {
        // The board stays as it was, and Refresh would show the cause.
      }
      return [this, wait, is_last, daily] {
        daily_ = daily ? daily : daily_;
        if (!is_last) {
          read_again_after(2 * wait);
        }
      };
    });
  }

  std::string date_;
  std::optional<api::Daily> daily_;  ///< Empty until the server has answered.
};

}  // namespace

void open_daily(Context& context) {
  open_past_daily(context, {});
}

void open_past_daily(Context& context, const std::string& date) {
  open<DailyScreen>(context, date);
}

}  // namespace hairpin::screens
