// The workshop's slow work, and its dealings with files and the server.

#include <fmt/format.h>

#include "authoring/model/model_import.hpp"
#include "client/editor/ui/workshop.hpp"
#include "client/shell/practice_settings.hpp"
#include "core/base/text.hpp"
#include "transport/cancellation.hpp"

namespace hairpin::editor {
namespace {

constexpr double seconds_between_copies = 10;

race::Settings trial_settings(const present::Stage& stage, const std::string& car,
                              const shell::PracticeOptions& options) {
  const race::Mode& mode = race::mode_named(stage.venue.track->event(options.event).mode);
  return shell::practice_settings(stage, "Tester", {},
                                  catalogue::load_car(race::car_for(mode, car)), options);
}

}  // namespace

Workshop::~Workshop() {
  call_off();
  if (!finished) {
    book_.draft().cancel();
    try {
      book_.keep_copy_now();
    } catch (const std::exception& error) {
      fmt::print(stderr, "The changes could not be kept: {}\n", error.what());
    }
  }
}

void Workshop::update() {
  if (!attempt([&] { tasks_.finish_one(); }) && dialog == Dialog::busy) {
    open(Dialog::none);
  }
  attempt([&] { keep_preview(); });
  if (netcode::steady_seconds() > copied_at_ + seconds_between_copies && !book_.draft().is_open()) {
    copied_at_ = netcode::steady_seconds();
    attempt([&] { book_.keep_copy(); });
  }
}

shell::PracticeOptions Workshop::practice() const {
  shell::PracticeOptions practice;
  practice.event = track().events.at(event).name;
  practice.paint = preferences_.practice.paint;
  practice.weather = options_.weather.value_or(practice.weather);
  practice.time = options_.time.value_or(race::TimeOfDay::parse("16:30"));  // It shows relief.
  practice.laps = options_.laps > 0 ? options_.laps : practice.laps;
  practice.cars = options_.cars.value_or(practice.cars);
  return practice;
}

void Workshop::keep_preview() {
  const Draft& draft = book_.draft();
  if (draft.is_open() || drive) {
    return;
  }
  if (const std::pair now(draft.state(), event); std::exchange(outlined_, now) != now) {
    outline_ = Preview::outline_of(draft, event);
  }
  if (previewing_.valid()) {
    if (previewing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
      return;
    }
    const std::shared_ptr<Shown> made = previewing_.get();
    // One that a brush has overtaken would take the stroke away for a moment.
    if (!shown || previewed_maps_ == draft.maps_state()) {
      shown = made;
      follow_draft();
      narrate("Picture", previewed_ == outline_ ? "up to date" : "behind");
    } else {
      previewed_.clear();
    }
  }
  if (std::exchange(previewed_, outline_) != outline_) {
    previewed_maps_ = draft.maps_state();
    previewing_ = std::async(
        std::launch::async, [track = track(), car = options_.car, options = practice()]() mutable {
          auto made = std::make_shared<Shown>(Shown{Preview(std::move(track))});
          made->stage.venue.track = made->preview.track();
          made->stage.scenery = made->preview.scenery();
          made->settings = trial_settings(made->stage, car, options);
          return made;
        });
  }
}

bool Workshop::save() {
  commit();
  return attempt([&] {
    book_.save();
    say(fmt::format("Saved in {}", book_.folder().string()));
  });
}

void Workshop::recover() {
  if (attempt([&] { book_.recover(); })) {
    follow_draft();
    look_at_work();
    open(Dialog::none);
    say("The changes are back. Save to keep them, or undo.");
  }
}

void Workshop::ask_to_quit() {
  end_drive();
  commit();
  attempt([&] { book_.keep_copy_now(); });
  // Asked a second time, it goes, and leaves the copy to be recovered.
  finished = !book_.has_changes() || dialog == Dialog::quit || dialog == Dialog::busy;
  if (!finished) {
    open(Dialog::quit);
  }
}

void Workshop::undertake(const std::string& words, Work work) {
  open(Dialog::busy);
  notice.clear();
  progress_->begin(words, 0);
  stop_ = {};
  tasks_.start([work = std::move(work), progress = progress_,
                stop = stop_.get_token()](const auto& /*never*/) {
    const transport::CancelScope scope(stop);
    return work([&](const std::string& line) {
      transport::throw_if_cancelled();
      progress->begin(line, 0);
    });
  });
}

void Workshop::import_model(const std::filesystem::path& file) {
  undertake("Reading " + file.filename().string(), [this, file](const auto& /*progress*/) {
    return [this, imported = model::import_model(file)] {
      open(Dialog::none);
      choose(Tool::props);
      edit("import a model", [&](track::Track& track) {
        selection.clear();
        model::add_model(imported, track);
      });
      if (!notice_is_complaint || notice.empty()) {
        stamps.at(static_cast<int>(Tool::props)).prop = imported.kind;
        say(fmt::format("{} {}", model::describe(imported), fmt::join(imported.warnings, " ")));
      }
    };
  });
}

void Workshop::check() {
  commit();
  undertake("Checking", [this, track = track()](const check::Progress& progress) mutable {
    track::update_hashes(track);
    return [this, found = check::check_track(track, progress)] {
      findings = found;
      open(Dialog::findings);
      std::ranges::for_each(findings, [&](const auto& each) { narrate("Finding", each.line()); });
    };
  });
}

void Workshop::publish() {
  if (!save()) {
    return;
  }
  undertake("Checking", [this, track = track(), files = book_.files(), url = server,
                         name = public_name](const check::Progress& progress) mutable {
    const api::Gateway gateway(parse_server_url(url));
    track::update_hashes(track);
    const check::Findings found = check::check_track(track, progress);
    if (check::count_errors(found) > 0) {
      return shell::Tasks::Continuation([this, found] {
        findings = found;
        open(Dialog::findings);
        say("The track cannot be published until its errors are mended.", true);
      });
    }
    progress("Sending it to " + url);
    const auto published = api::publish_track(gateway, api::author_token(gateway), name, files);
    return shell::Tasks::Continuation([this, published] {
      publication = published;
      open(Dialog::published);
      say(fmt::format("Published as {}", published.name));
    });
  });
}

void Workshop::test_drive(bool autopilot) {
  commit();
  shell::PracticeOptions options = practice();
  options.cars = autopilot ? options.cars : options_.cars.value_or(1);
  undertake(
      "Getting the cars ready", [=, this, track = track(), car = options_.car,
                                 name = public_name](const check::Progress& progress) mutable {
        track::update_hashes(track);
        const auto stage =
            present::build_stage({name, std::make_shared<track::Track>(std::move(track)), {}});
        const race::Settings settings = trial_settings(*stage, car, options);
        const ai::Guides guides = ai::make_guides(*stage->venue.track, settings);
        progress("Starting");
        return [=, this] {
          drive = std::make_unique<shell::ActiveRace>(
              stage, settings, guides, shell::RaceSetup{autopilot, false, preferences_.camera});
          dialog = Dialog::none;
          narrate("Screen", "race");
        };
      });
}

void Workshop::end_drive() {
  if (drive) {
    const bool has_ended = drive->view().phase == wire::Phase::over;
    const double seconds = drive->view().seconds;
    drive.reset();
    open(Dialog::none);
    if (has_ended) {
      say(fmt::format("The race ended after {}.", format_time(seconds)));
    }
  }
}

}  // namespace hairpin::editor
