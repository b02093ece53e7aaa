#include "client/api/medals.hpp"
#include "client/screens/parts/waiting.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/table.hpp"
#include "core/base/text.hpp"

namespace hairpin::screens {
namespace {

ui::Table daily_archive_table(const api::DailyArchive& archive) {
  ui::Table table{{"TRACK", "DAY", "BEST TIME"}, {}, "Today's track comes here tomorrow."};
  for (const api::PastDaily& day : archive.days) {
    table.rows.push_back(
        {.name = day.title,
         .figures = {day.date, day.winner.empty() ? "-" : format_time(day.best_seconds)},
         .note = day.winner,
         .note_colour = ui::gold});
  }
  return table;
}

/// The daily tracks of earlier days, a month at a time.
class DailyArchiveScreen : public Screen {
 public:
  explicit DailyArchiveScreen(Context& context) : Screen(context, {"daily-archive"}) { load({}); }

  void show() override {
    ui::Column rows(menu());
    const std::string next = archive_ ? archive_->next : "";
    const char* otherwise = cursor_.empty() ? "Refresh" : "Latest days";
    rows.button(next.empty() ? otherwise : "Earlier days", [&] { load(next); });
    rows.back_button([this] { go_back(); });
    rows.space();
    rows.paragraph("Pick a day to see its board.");
    const ui::Box panel = show_side_panel(rows, {"Archive"});

    ui::Column card(menu());
    if (archive_) {
      add_table(card, "before " + cursor_, daily_archive_table(*archive_),
                [this](int index) { open_past_daily(context(), archive_->days[index].date); });
    } else {
      add_request_status(card, requests());
    }
    show_side_card(card, panel, "Earlier daily tracks");
  }

 private:
  void load(const std::string& cursor) {
    cursor_ = cursor;
    archive_.reset();
    requests().cancel();
    requests().ask(
        [this, server = context().server.gateway(), cursor]() -> shell::Tasks::Continuation {
          return [this, archive = api::read_daily_archive(server, cursor)] { archive_ = archive; };
        });
  }

  std::string cursor_;
  std::optional<api::DailyArchive> archive_;  ///< Empty until the server has answered.
};

}  // namespace

void open_daily_archive(Context& context) {
  open<DailyArchiveScreen>(context);
}

}  // namespace hairpin::screens
