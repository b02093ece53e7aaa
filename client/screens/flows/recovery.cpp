#include "client/screens/flows/recovery.hpp"

#include <nlohmann/json.hpp>

#include "client/screens/parts/account_fields.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {

void show_issued_code(Context& context, const Json& answer) {
  const JsonView json(answer, "The server's answer");
  if (json.has("recovery_code") && !json["recovery_code"].text().empty()) {
    open_recovery_code(context, json["recovery_code"].text());
  }
}

void offer_recovery(Context& context, const std::string& name) {
  shell::RequestQueue& changes = context.identity.changes();
  const auto recover = [&context, &changes](const Form& filled) {
    if (filled.fields[2].value != filled.fields[3].value) {
      throw Error("The two new passwords differ.");
    }
    const Json body{{"name", filled.fields[0].value},
                    {"code", filled.fields[1].value},
                    {"password", filled.fields[2].value},
                    {"even_if_banned", true}};
    changes.ask(
        [&context, body, server = context.server.gateway()]() -> shell::Tasks::Continuation {
          return [&context, server, answer = server.call("POST", "/api/v1/recoveries", {}, body)] {
            const JsonView json(answer, "The server's answer");
            show_issued_code(context, answer);  // First, since saving the token may fail.
            context.identity.adopt(server, {json["player"]["name"].text(), json["token"].text()});
            context.identity.changes().notice = "The password is set, and you are signed in.";
          };
        });
  };
  open_form(context, changes,
            {"Lost your password?",
             "Give your recovery code, or a reset code from the server's operator. This signs you "
             "out everywhere else.",
             {name_field("NAME", name),
              {{"CODE", 64}},
              password_field("NEW PASSWORD"),
              password_field("THE SAME AGAIN")},
             {{"Set the password", recover}}});
}

void offer_new_recovery_code(Context& context) {
  shell::RequestQueue& changes = context.identity.changes();
  const auto renew = [&context, &changes](const Form& filled) {
    changes.ask([&context, password = filled.fields[0].value, server = context.server.gateway(),
                 token = context.identity.kept_token()]() -> shell::Tasks::Continuation {
      const Json answer =
          server.call("POST", "/api/v1/me/recovery-code", token, {{"password", password}});
      return [&context, answer] { show_issued_code(context, answer); };
    });
  };
  open_form(context, changes,
            {"New recovery code",
             "A recovery code replaces a lost password. Any code that you have now stops working.",
             {password_field("PASSWORD")},
             {{"Get a new code", renew}}});
}

}  // namespace hairpin::screens
