#include <nlohmann/json.hpp>

#include "authoring/check/inspection.hpp"
#include "core/ai/field.hpp"
#include "core/base/text.hpp"

namespace hairpin::check {
namespace {

void check_files(const track::Track& track, Findings& findings) {
  if (track.title.empty() || !is_printable(track.title) || count_characters(track.title) > 60) {
    findings.push_back(
        {true, "file", "track.json", "The title must be one line of 1 to 60 characters."});
  }
  for (const track::PropKind& kind : track.objects.kinds) {
    if (kind.model.starts_with("models/") &&
        std::ranges::count(*track.models, kind.model, &track::ModelFile::path) == 0) {
      findings.push_back({true, "file", kind.model,
                          "It is missing, and a prop needs it. Import the model again."});
    }
  }
  for (const track::ModelFile& file : *track.models) {
    try {
      track::decode_model(file);
    } catch (const Error& error) {
      findings.push_back({true, "file", file.path, error.what()});
    }
  }
}

/// Throws Error if the event cannot be raced at all.
race::Settings trial_settings(const track::Track& track, const track::Event& event) {
  constexpr int field = 4;
  if (event.name.empty() || !is_printable(event.name) || count_characters(event.name) > 60) {
    throw Error("Its name must be one line of 1 to 60 characters.");
  }
  race::Settings settings = race::settings_for(track, track.title, 1, event.name, {});
  settings.seed = 1;
  settings.cars = {catalogue::load_car(std::string(settings.traits().default_car))};
  const int slots = std::min(field, static_cast<int>(event.grid.size()));
  ai::fill_grid(settings, race::usual_grid(settings.traits(), slots), {0.5F, 0.9F});
  race::check_settings(settings, track);
  return settings;
}

/// With no `progress`, the AI's trial is left out.
void check_event(const track::Track& track, const track::Event& event, const Progress& progress,
                 Findings& findings) {
  race::Settings settings;
  try {
    settings = trial_settings(track, event);
  } catch (const Error& error) {
    findings.push_back(
        {true, "event", fmt::format("event \"{}\"", excerpt(event.name)), error.what()});
    return;
  }
  const Inspection inspection{track, event, settings.traits(), settings.cars.front()->settings(),
                              findings};
  check_places(inspection);
  if (progress && event.goal != track::Goal::none) {
    check_ai_run(inspection, settings, progress);
  }
}

}  // namespace

std::string Finding::line() const {
  return fmt::format("{}: {}: {}", is_error ? "Error" : "Warning", where, message);
}

void Inspection::note(bool is_error, const char* kind, const std::string& what, Vec3 at,
                      const std::string& message) const {
  constexpr int most_of_a_kind = 12;
  const auto alike = std::ranges::count_if(findings, [&](const Finding& earlier) {
    return earlier.kind == kind && earlier.is_error == is_error;
  });
  const glm::dvec3 shown = track.origin + glm::dvec3(at);
  if (alike < most_of_a_kind) {
    findings.push_back({is_error, kind,
                        fmt::format("event \"{}\", {}, at {}, {}", event.name, what,
                                    std::lround(shown.x), std::lround(shown.y)),
                        message, at});
  }
}

Findings check_track(const track::Track& track, const Progress& progress) {
  Findings findings;
  check_files(track, findings);
  for (const track::Event& event : track.events) {
    check_event(
        track, event, progress ? progress : [](const std::string&) {}, findings);
  }
  std::stable_partition(findings.begin(), findings.end(), std::mem_fn(&Finding::is_error));
  return findings;
}

Findings check_events_untried(const track::Track& track) {
  Findings findings;
  for (const track::Event& event : track.events) {
    check_event(track, event, nullptr, findings);
  }
  return findings;
}

Finding unreadable(const std::string& source, const std::exception& error) {
  return {true, "file", source, error.what()};
}

int count_errors(const Findings& findings) {
  return static_cast<int>(std::ranges::count_if(findings, &Finding::is_error));
}

Json findings_json(const Findings& findings, const glm::dvec3& origin) {
  Json rows = Json::array();
  for (const Finding& finding : findings) {
    const glm::dvec3 at = glm::round(origin + glm::dvec3(finding.at.value_or(Vec3(0))));
    rows.push_back({{"severity", finding.is_error ? "error" : "warning"},
                    {"kind", finding.kind},
                    {"where", finding.where},
                    {"message", finding.message},
                    {"at_m", finding.at ? Json{at.x, at.y, at.z} : Json()}});
  }
  return rows;
}

}  // namespace hairpin::check
