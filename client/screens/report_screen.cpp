#include "client/screens/flows/home.hpp"
#include "client/screens/flows/reports.hpp"
#include "client/screens/parts/social_words.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// Lists the chat lines and the names in the player's group, for them to pick one to report. The
/// list is taken once, so that a new line cannot slip under the focus.
class ReportScreen : public Screen {
 public:
  ReportScreen(Context& context, const std::string& only_name)
      : Screen(context, {.name = "report", .is_transient = true}) {
    const shell::GroupClient& groups = *context.groups;
    const auto is_listed = [&](const std::string& name) {
      return name != groups.self().name && (only_name.empty() || name == only_name);
    };
    for (const api::ChatLine& line : groups.chat()) {
      if (is_listed(line.from)) {
        lines_.insert(lines_.begin(), line);
        items_.insert(items_.begin(), ui::ListItem{shortened(line.text, 70), line.from});
      }
    }
    for (const api::Member& member : groups.group().value().members) {
      if (is_listed(member.name)) {
        items_.push_back({member.name, "Their name"});
      }
    }
  }

  void update() override {
    if (!is_in_group(context())) {
      close();
    }
  }

  void show() override {
    ui::Column body(menu());
    body.paragraph(items_.empty()
                       ? "There is nobody else here."
                       : "Pick the chat line or the name that the moderators should see.");
    body.list(items_, [this](int index) {
      index < std::ssize(lines_) ? offer_line_report(context(), lines_[index])
                                 : offer_name_report(context(), items_[index].words);
    });
    ui::Column footer(menu());
    footer.back_button([this] { close(); });
    show_card(body, footer, {.heading = "Report", .least_width = 960});
  }

 private:
  std::vector<api::ChatLine> lines_;  ///< The latest first.
  std::vector<ui::ListItem> items_;   ///< One for each of those, and then the names.
};

}  // namespace

void open_report(Context& context, const std::string& only_name) {
  open<ReportScreen>(context, only_name);
}

}  // namespace hairpin::screens
