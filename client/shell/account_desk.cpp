#include "client/shell/account_desk.hpp"

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include "core/rules/player_name.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace hairpin::shell {
namespace {

Form::Field password_field(const std::string& label) {
  return {label, 256, true};
}

}  // namespace

void AccountDesk::load(const std::string& news) {
  constexpr int races_shown = 32;
  ask([=, this, server = identity_.gateway(),
       token = identity_.kept_token()]() -> Tasks::Continuation {
    const auto account = server.account_even_if_banned(token);
    const std::string ban = account ? account->ban : "";
    return [=, this,
            record = account ? server.record(account->name, races_shown, token) : api::Record()] {
      account_ = account;
      record_ = record;
      notice = news.empty() ? ban : news;
    };
  });
}

void AccountDesk::change(const std::string& method, const std::string& target, const Json& body,
                         const std::function<std::string(const Json&)>& then) {
  ask([=, this, server = identity_.gateway(),
       token = identity_.kept_token()]() -> Tasks::Continuation {
    const Json answer = server.call(method, "/api/v1/me" + target, token, body);
    return [=, this] { load(then(answer)); };
  });
}

void AccountDesk::become_guest() {
  ask(identity_.sign_in([this](const auto&) { load(); }));
}

void AccountDesk::offer_sign_in() {
  open({"Sign in",
        "To an account that has a password.",
        {{"NAME", rules::max_name_characters, false, account_ ? "" : identity_.name()},
         password_field("PASSWORD")},
        {{"Sign in", [this](const Form& filled) {
            ask([this, server = identity_.gateway(), name = filled.fields[0].value,
                 password = filled.fields[1].value]() -> Tasks::Continuation {
              return [this, credentials = server.sign_in(name, password)] {
                identity_.adopt(credentials);
                load("Signed in.");
              };
            });
          }}}});
}

void AccountDesk::offer_password() {
  std::vector fields{password_field("NEW PASSWORD"), password_field("THE SAME AGAIN")};
  if (!account_->guest) {
    fields.insert(fields.begin(), password_field("PRESENT PASSWORD"));
  }
  open({"Password",
        "At least 8 characters. It cannot be recovered, so keep it safe.",
        fields,
        {{"Set", [this](const Form& filled) {
            const std::string& password = filled.fields.back().value;
            if (password != filled.fields[filled.fields.size() - 2].value) {
              notice = "The two new passwords differ.";
              return;
            }
            change("PUT", "/password",
                   {{"password", password}, {"present_password", filled.fields.front().value}},
                   [](const Json&) {
                     return "The password is set. You can now sign in on any machine.";
                   });
          }}}});
}

void AccountDesk::offer_rename() {
  open({"Change name",
        "Your times, rating and history come with you.",
        {{"NAME", rules::max_name_characters, false, account_->name}},
        {{"Change", [this](const Form& filled) {
            change("PATCH", "", {{"name", filled.fields[0].value}}, [this](const Json& answer) {
              const api::Credentials renamed{JsonView(answer, "The server's answer")["name"].text(),
                                             identity_.kept_token()};
              identity_.forget();
              identity_.adopt(renamed);
              return "";
            });
          }}}});
}

void AccountDesk::offer_sign_out() {
  open({"Sign out",
        fmt::format("You are signed in here, and in {} other places.",
                    account_->other_sign_ins.size()),
        {},
        {{"Here",
          [this](const Form&) {
            change("DELETE", "/sign-ins/current", {}, [this](const Json&) {
              identity_.forget();
              return "Signed out.";
            });
          }},
         {"Elsewhere", [this](const Form&) {
            ask([this, server = identity_.gateway(), token = identity_.kept_token(),
                 others = account_->other_sign_ins]() -> Tasks::Continuation {
              for (const std::string& id : others) {
                server.call("DELETE", "/api/v1/me/sign-ins/" + percent_encode(id), token, {});
              }
              return [this] { load("Signed out everywhere else."); };
            });
          }}}});
}

void AccountDesk::offer_deletion() {
  const bool guest = account_->guest;
  open({"Delete account",
        "Your times and rating go for good, and your results lose your name.",
        {guest ? Form::Field{"TYPE YOUR NAME", rules::max_name_characters}
               : password_field("PASSWORD")},
        {{"Delete", [this, guest, name = account_->name](const Form& filled) {
            if (guest && filled.fields[0].value != name) {
              notice = "That is not your name.";
              return;
            }
            change("DELETE", "", {{"password", filled.fields[0].value}}, [this](const Json&) {
              identity_.forget();
              return "The account is deleted.";
            });
          }}}});
}

void AccountDesk::export_data() {
  change("GET", "/export", {}, [](const Json& answer) {
    const auto file = user_data_folder() /
                      fmt::format("account-{:%F-%H%M%S}.json", fmt::localtime(std::time(nullptr)));
    std::filesystem::create_directories(file.parent_path());
    write_file(file, answer.dump(2) + "\n", Readers::owner);
    return "Saved as " + file.string();
  });
}

}  // namespace hairpin::shell
