#include "client/screens/flows/reports.hpp"

#include <nlohmann/json.hpp>

#include "client/screens/flows/social.hpp"
#include "client/screens/parts/reason_field.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// `subject` has the one key by which the server finds what is reported.
void send_report(Context& context, shell::RequestQueue& requests, Json subject,
                 const Form& filled) {
  subject["reason"] = reason_in(filled);
  requests.ask([&requests, body = std::move(subject), server = context.server.gateway(),
                token = context.identity.kept_token()]() -> shell::Tasks::Continuation {
    server.call("POST", "/api/v1/reports", token, body);
    return [&requests] { requests.notice = "The moderators have your report."; };
  });
}

void offer_group_report(Context& context, const std::string& heading, const std::string& words,
                        const Json& subject) {
  shell::RequestQueue& requests = context.groups->requests();
  const auto send = [&context, &requests, subject](const Form& filled) {
    send_report(context, requests, subject, filled);
  };
  open_form(context, requests, {heading, words, {reason_field()}, {{"Report", send}}});
}

}  // namespace

void offer_name_report(Context& context, const std::string& name) {
  offer_group_report(
      context, "Report a name",
      fmt::format("The moderators will look at the name \"{}\". Its owner is not told.", name),
      {{"name", name}});
}

void offer_line_report(Context& context, const api::ChatLine& line) {
  offer_group_report(context, "Report a chat line",
                     fmt::format("{}: \"{}\"\nThe moderators will see it, and the lines around it. "
                                 "Its writer is not told.",
                                 line.from, line.text),
                     {{"line", line.number}});
}

void offer_track_report(Context& context, const std::vector<shell::TrackChoice>& tracks,
                        const std::string& first) {
  shell::RequestQueue& requests = context.social.changes();
  Form::Field which{{"TRACK"}};
  for (const shell::TrackChoice& track : tracks) {
    if (!track.author.empty()) {
      which.choices.emplace_back(track.name, track.byline());
      which.value = track.name == first ? first : which.value;
    }
  }
  if (which.choices.empty()) {
    open_form(context, requests,
              {"Report a track",
               "Only a track that a player has published can be reported, and none is listed.",
               {},
               {}});
    return;
  }
  const auto send = [&context, &requests](const Form& filled) {
    if (filled.fields.front().value.empty()) {
      throw Error("Choose the track.");
    }
    send_report(context, requests, {{"track", filled.fields.front().value}}, filled);
  };
  const Form form{"Report a track",
                  "The moderators will look at it. Its author is not told.",
                  {which, reason_field()},
                  {{"Report", send}}};
  sign_in_and_open(context, [&requests, form](Context& game) { open_form(game, requests, form); });
}

}  // namespace hairpin::screens
