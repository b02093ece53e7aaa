#include "client/screens/flows/protest.hpp"

#include "client/api/stewarding.hpp"
#include "client/screens/parts/reason_field.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {

std::optional<int> likely_accused(const ProtestMoment& moment) {
  if (moment.followed != moment.own) {
    return moment.followed;
  }
  if (!moment.incident || moment.incident->other < 0) {
    return std::nullopt;
  }
  return moment.incident->racer == moment.own ? moment.incident->other : moment.incident->racer;
}

void offer_protest(Context& context, const race::Settings& settings, const ProtestMoment& moment) {
  // The choices are slots, since two racers can have one name.
  Form::Field accused{{"AGAINST"}};
  for (int racer = 0; racer < std::ssize(settings.entrants); ++racer) {
    if (racer != moment.own && !settings.entrants[racer].vacant) {
      accused.choices.emplace_back(std::to_string(settings.slot_of(racer)),
                                   settings.entrants[racer].name);
    }
  }
  if (const std::optional<int> likely = likely_accused(moment)) {
    accused.value = std::to_string(settings.slot_of(*likely));
  }
  const double seconds = std::max(moment.seconds, 0.0);
  const auto send = [&context, id = moment.race_id, seconds](const Form& filled) {
    const std::optional<std::int64_t> slot = parse_integer(filled.fields.front().value);
    if (!slot) {
      throw Error("Choose whom the protest is against.");
    }
    context.social.change(
        [=, reason = reason_in(filled)](const api::Gateway& server, const std::string& token) {
          api::make_protest(server, token, id, static_cast<int>(*slot), seconds, reason);
        },
        "The stewards have your protest. Their decision will be under Replays, in Your protests.");
  };
  open_form(context, context.social.changes(),
            {"Protest",
             fmt::format("The stewards will see the replay at {}, and your reason.",
                         format_time(seconds)),
             {accused, reason_field()},
             {{"Send", send}}});
  context.screens.top().menu().focus_on(accused.value.empty() ? 0 : 1);
}

}  // namespace hairpin::screens
