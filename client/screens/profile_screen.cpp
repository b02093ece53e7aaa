#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include "client/screens/flows/medals.hpp"
#include "client/screens/flows/recovery.hpp"
#include "client/screens/flows/replays.hpp"
#include "client/screens/parts/account_fields.hpp"
#include "client/screens/parts/medal_rows.hpp"
#include "client/screens/parts/tables.hpp"
#include "client/screens/parts/waiting.hpp"
#include "client/screens/screens.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "transport/cancellation.hpp"

namespace hairpin::screens {
namespace {

/// The player's account and record, and what they can do with them.
class ProfileScreen : public Screen {
 public:
  explicit ProfileScreen(Context& context)
      : Screen(context, {"profile"}), identity_(context.identity), changes_(identity_.changes()) {
    changes_.notice.clear();
  }

  /// The account is fetched at first, and again after each change that has succeeded.
  void update() override {
    medal_requests_.update();
    const auto success = changes_.newest_success();
    const bool has_changed = success != loaded_after_ && *success;
    if (!changes_.busy() && (!std::exchange(has_loaded_, true) || has_changed)) {
      loaded_after_ = success;
      load();
    }
  }

  void show() override {
    ui::Column rows(menu());
    rows.back_button([this] { go_back(); });
    rows.space();
    if (account_) {
      add_account_buttons(rows, *account_);
      rows.space();
      rows.chooser<bool>("SHOW", shows_medals_, {{false, "Latest races"}, {true, "Medals"}});
    } else if (is_busy()) {
      add_waiting(rows);
    } else {
      add_button(rows, "Sign in", &ProfileScreen::offer_sign_in);
      add_button(rows, "Start as a guest", &ProfileScreen::become_guest);
      rows.space();
      rows.paragraph(
          "A guest needs only a name. Add a password later to play on any machine, and keep your "
          "history.");
    }
    const ui::Box panel = show_side_panel(rows, {"Profile"});
    if (account_) {
      show_record(panel, *account_);
    }
    ui::draw_hint(menu().canvas(), requests().notice.empty() ? changes_.notice : requests().notice,
                  14);
  }

 private:
  using Continuation = shell::Tasks::Continuation;

  /// Is given the server's answer to a change, and returns what to tell the player.
  using Changed = std::function<std::string(const Json&)>;

  bool is_busy() { return !has_loaded_ || requests().busy() || changes_.busy(); }

  /// The button does nothing while a request is under way.
  void add_button(ui::Column& rows, const std::string& label, void (ProfileScreen::*action)()) {
    rows.button(label, [this, action] {
      if (!is_busy()) {
        requests().notice.clear();
        (this->*action)();
      }
    });
  }

  void add_account_buttons(ui::Column& rows, const api::Account& account) {
    if (account.ban.empty()) {
      add_button(rows, account.guest ? "Add a password" : "Change password",
                 &ProfileScreen::offer_password);
      add_button(rows, "Change name", &ProfileScreen::offer_rename);
    }
    if (!account.guest && account.ban.empty()) {
      add_button(rows, "New recovery code", &ProfileScreen::offer_code);
    }
    add_button(rows, "Export my data", &ProfileScreen::export_data);
    add_button(rows, "Sign in as someone else", &ProfileScreen::offer_sign_in);
    if (!account.guest && account.ban.empty()) {
      add_button(rows, "Sign out", &ProfileScreen::offer_sign_out);
    }
    add_button(rows, "Delete account", &ProfileScreen::offer_deletion);
  }

  void draw_figures(const ui::Box& box) {
    const ui::Canvas& canvas = menu().canvas();
    ui::draw_figure(canvas, part_of(box, 0, 6), "RATING",
                    record_.rating ? fmt::format("{:.1f}", *record_.rating) : "-");
    ui::draw_figure(canvas, part_of(box, 1, 6), "SAFETY",
                    record_.safety ? fmt::format("{:.0f}", *record_.safety) : "-");
    ui::draw_figure(canvas, part_of(box, 2, 6), "RACES", std::to_string(record_.races));
    ui::draw_figure(canvas, part_of(box, 3, 6), "WINS", std::to_string(record_.wins));
    ui::draw_figure(canvas, part_of(box, 4, 6), "DAILY STREAK", std::to_string(progress_.streak));
    ui::draw_figure(canvas, part_of(box, 5, 6), "BEST STREAK",
                    std::to_string(progress_.longest_streak));
  }

  void show_record(const ui::Box& panel, const api::Account& account) {
    ui::Column card(menu());
    card.custom(80, [this](const ui::Box& box) { draw_figures(box); });
    if (!progress_.events.empty()) {
      add_medal_counts(card, progress_);
    }
    card.space(8);
    if (!shows_medals_) {
      add_table(card, "latest races", history_table(record_.latest), [&](int index) {
        if (const std::string& race_id = record_.latest[index].race_id; !race_id.empty()) {
          watch_online_replay(context(), race_id, account.name);
        }
      });
    } else if (progress_.events.empty()) {
      add_request_status(card, medal_requests_);
    } else {
      add_table(card, "medals", medal_progress_table(progress_),
                [this](int index) { offer_event(progress_.events[index]); });
    }
    show_side_card(card, panel, account.name, account.guest ? "No password" : "");
  }

  /// Offers the ghost of the next medal to win, or else a first drive.
  void offer_event(const api::EventProgress& progress) {
    const api::Medals& medals = progress.medals;
    if (medals.times) {
      offer_medal(context(), requests(), medals,
                  next_medal(*medals.times, progress.best_ms).value_or(competition::Medal::author));
      return;
    }
    const auto drive = [&game = context(), event = medals.event](const Form&) {
      drive_timed_event(game, event);
    };
    offer({medals.event.title,
           "A quick, clean lap in the dry wins a medal.",
           {},
           {{"Drive", drive}}});
  }

  /// Asks again for as long as the server is still driving some of the medals.
  void load_progress(const std::string& name, std::chrono::seconds delay = {}) {
    medal_requests_.ask([=, this, server = context().server.gateway()]() -> Continuation {
      transport::cancellable_sleep(delay);
      return [=, this, progress = api::read_medal_progress(server, name)] {
        progress_ = progress;
        if (progress.pending) {
          load_progress(name, std::chrono::seconds(2));
        }
      };
    });
  }

  /// Fetches the account and the record.
  void load() {
    constexpr int races_shown = 32;
    requests().ask([=, this, server = context().server.gateway(),
                    token = identity_.kept_token()]() -> Continuation {
      const auto account = server.account_even_if_banned(token);
      const std::string ban = account ? account->ban : "";
      return [=, this,
              record = account ? server.record(account->name, races_shown, token) : api::Record()] {
        account_ = account;
        record_ = record;
        progress_ = {};
        medal_requests_.cancel();
        if (account) {
          load_progress(account->name);
        }
        changes_.notice = changes_.notice.empty() ? ban : changes_.notice;
      };
    });
  }

  /// Calls a route under /me. `then` may run after the screen has gone, so it must not refer to it.
  void change(const std::string& method, const std::string& target, const Json& body,
              const Changed& then) {
    changes_.ask([=, &changes = changes_, server = context().server.gateway(),
                  token = identity_.kept_token()]() -> Continuation {
      const Json answer = server.call(method, "/api/v1/me" + target, token, body);
      return [=, &changes] { changes.notice = then(answer); };
    });
  }

  /// Drops the present token once the server has ended it.
  Changed forget_and_say(const std::string& news) const {
    return [news, &identity = identity_, token = identity_.kept_token()](const Json&) {
      identity.forget(token);
      return news;
    };
  }

  void offer(Form form) { open_form(context(), changes_, std::move(form)); }

  void become_guest() { changes_.ask(identity_.sign_in()); }

  void offer_code() { offer_new_recovery_code(context()); }

  void offer_sign_in() {
    const auto sign_in = [this](const Form& filled) {
      changes_.ask([&identity = identity_, server = context().server.gateway(),
                    name = filled.fields[0].value,
                    password = filled.fields[1].value]() -> Continuation {
        return [&identity, server, credentials = server.sign_in(name, password)] {
          identity.adopt(server, credentials);
          identity.changes().notice = "Signed in.";
        };
      });
    };
    const auto recover = [this](const Form& filled) {
      offer_recovery(context(), filled.fields[0].value);
    };
    offer({"Sign in",
           "To an account that has a password.",
           {name_field("NAME", account_ ? "" : identity_.name()), password_field("PASSWORD")},
           {{"Sign in", sign_in}, {"Lost your password?", recover}}});
  }

  void offer_password() {
    std::vector fields{password_field("NEW PASSWORD"), password_field("THE SAME AGAIN")};
    if (!account_->guest) {
      fields.insert(fields.begin(), password_field("PRESENT PASSWORD"));
    }
    const auto set = [this](const Form& filled) {
      const std::string& password = filled.fields.back().value;
      if (password != filled.fields[filled.fields.size() - 2].value) {
        throw Error("The two new passwords differ.");
      }
      change("PUT", "/password",
             {{"password", password}, {"present_password", filled.fields.front().value}},
             [&game = context()](const Json& answer) {
               show_issued_code(game, answer);
               return "The password is set. You can now sign in on any machine.";
             });
    };
    offer({"Password",
           "At least 8 characters. If you lose it, your recovery code replaces it.",
           fields,
           {{"Set", set}}});
  }

  void offer_rename() {
    const auto rename = [this](const Form& filled) {
      change("PATCH", "", {{"name", filled.fields[0].value}},
             [&identity = identity_, server = context().server.gateway(),
              token = identity_.kept_token()](const Json& answer) {
               const api::Credentials renamed{
                   JsonView(answer, "The server's answer")["name"].text(), token};
               identity.forget(token);
               identity.adopt(server, renamed);
               return "";
             });
    };
    offer({"Change name",
           "Your times, rating and history come with you.",
           {name_field("NAME", account_->name)},
           {{"Change", rename}}});
  }

  void offer_sign_out() {
    const auto here = [this](const Form&) {
      change("DELETE", "/sign-ins/current", {}, forget_and_say("Signed out."));
    };
    const auto elsewhere = [this, others = account_->other_sign_ins](const Form&) {
      changes_.ask([&changes = changes_, others, server = context().server.gateway(),
                    token = identity_.kept_token()]() -> Continuation {
        for (const std::string& id : others) {
          server.call("DELETE", "/api/v1/me/sign-ins/" + percent_encode(id), token, {});
        }
        return [&changes] { changes.notice = "Signed out everywhere else."; };
      });
    };
    offer({"Sign out",
           fmt::format("You are signed in here, and in {} other places.",
                       account_->other_sign_ins.size()),
           {},
           {{"Here", here}, {"Elsewhere", elsewhere}}});
  }

  void offer_deletion() {
    const bool guest = account_->guest;
    const auto remove = [this, guest, name = account_->name](const Form& filled) {
      if (guest && filled.fields[0].value != name) {
        throw Error("That is not your name.");
      }
      change("DELETE", "", {{"password", filled.fields[0].value}},
             forget_and_say("The account is deleted."));
    };
    offer({"Delete account",
           "Your times and rating go for good, and your results lose your name.",
           {guest ? name_field("TYPE YOUR NAME") : password_field("PASSWORD")},
           {{"Delete", remove}}});
  }

  void export_data() {
    change("GET", "/export", {}, [](const Json& answer) {
      const auto file = user_data_folder() / fmt::format("account-{:%F-%H%M%S}.json",
                                                         fmt::localtime(std::time(nullptr)));
      std::filesystem::create_directories(file.parent_path());
      write_file(file, answer.dump(2) + "\n", Readers::owner);
      return "Saved as " + file.string();
    });
  }

  shell::Identity& identity_;
  shell::RequestQueue& changes_;
  bool has_loaded_ = false;
  std::shared_ptr<const bool> loaded_after_;  ///< Stands for the last change before the last load.
  std::optional<api::Account> account_;       ///< Empty while loading, and if nobody is signed in.
  api::Record record_;
  api::MedalProgress progress_;
  bool shows_medals_ = false;
  shell::RequestQueue medal_requests_;  ///< Apart, so that waiting for medals blocks no button.
};

}  // namespace

void open_profile(Context& context) {
  open<ProfileScreen>(context);
}

}  // namespace hairpin::screens
