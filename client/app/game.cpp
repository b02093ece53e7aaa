#include "client/app/game.hpp"

#include <fmt/chrono.h>

#include "client/session/track_store.hpp"
#include "core/base/folders.hpp"
#include "core/base/text.hpp"
#include "core/rules/player_name.hpp"

namespace hairpin::app {
namespace {

std::filesystem::path preferences_file() {
  return user_config_folder() / "settings.json";
}

track::NamedTrack fetch_choice(const TrackChoice& choice, const std::string& server) {
  if (!choice.folder.empty()) {
    return track::load_track(choice.folder);
  }
  const session::Gateway gateway(parse_server_url(server));
  for (const session::TrackListing& listed : gateway.tracks()) {
    if (listed.name == choice.name) {
      return session::obtain_track(gateway, listed.name, listed.hash);
    }
  }
  throw Error("Neither this game nor the server has a track \"{}\".", choice.name);
}

}  // namespace

Game::Game(LaunchOptions options, bool has_sound)
    : options_(std::move(options)), has_sound_(has_sound), tracks_(shipped_choices()) {
  preferences_ = load_preferences(preferences_file(), problem_);
  if (!options_.server.empty()) {
    preferences_.server = parse_server_url(options_.server).url();
  } else if (preferences_.server.empty()) {
    preferences_.server = Address{"127.0.0.1", default_gateway_port}.url();
  }
  if (preferences_.name.empty() || !is_printable(preferences_.name)) {
    preferences_.name = default_name;
  }

  choose_practice_options();

  const auto index_of = [&](std::string_view name) -> std::size_t {
    return std::ranges::find(tracks_, name, &TrackChoice::name) - tracks_.begin();
  };
  const bool remembered = !options_.unattended() && index_of(preferences_.track) < tracks_.size();
  const std::string usual = remembered ? preferences_.track : std::string(track::default_track);
  chosen_ = index_of(options_.track.empty() ? usual : options_.track);
  if (chosen_ == tracks_.size()) {
    const bool is_folder =
        options_.server.empty() || std::filesystem::exists(options_.track + "/track.json");
    const auto folder = is_folder ? track::find_track(options_.track) : "";
    const std::string name = is_folder ? track::track_name(folder) : options_.track;
    tracks_.push_back({name, name, folder});
  }

  if (options_.unattended()) {
    fmt::print(stderr, "{}", problem_.empty() ? "" : problem_ + "\n");
    if (options_.watch) {
      watch();
    } else {
      options_.server.empty() ? practise() : race_online();
    }
    return;
  }
  const std::string notice = problem_;
  open_menu();
  if (!notice.empty()) {
    show(Screen::problem);
  }
}

Game::~Game() {
  try {
    leave_race();
    if (lounge_) {
      lounge_->leave_now();
    }
  } catch (const std::exception& error) {
    std::fputs(fmt::format("{}\n", error.what()).c_str(), stderr);
  }
  save();
}

/// A failure is reported, but stops nobody playing.
void Game::save() {
  try {
    if (!options_.unattended()) {
      preferences_.track = chosen_track().name;
      preferences_.practice = practice_;
    }
    save_preferences(preferences_, preferences_file());
  } catch (const std::exception& error) {
    std::fputs(fmt::format("{}\n", error.what()).c_str(), stderr);
  }
}

/// An unattended run goes by the command line alone, so that it is the same for everyone.
void Game::choose_practice_options() {
  practice_ = options_.unattended() ? PracticeOptions() : preferences_.practice;
  practice_.time = options_.time;
  practice_.cars = options_.cars;
  graphics_ =
      with_switches(options_.quality ? render::Graphics(*options_.quality) : preferences_.graphics,
                    options_.effects);
  practice_.weather = options_.weather.value_or(practice_.weather);
  if (!options_.car.empty()) {
    practice_.car = options_.car;
  } else if (std::ranges::count(sim::shipped_cars(), practice_.car) == 0) {
    practice_.car = sim::default_car;
  }
  car_ = sim::read_car_file(practice_.car);
  sim::parse_car(car_);
}

void Game::step_car(int step) {
  attempt([&] {
    const std::vector<std::string> cars = sim::shipped_cars();
    const auto index = std::ranges::find(cars, practice_.car) - cars.begin();
    practice_.car = cars[(index + step + std::ssize(cars)) % std::ssize(cars)];
    car_ = sim::read_car_file(practice_.car);
  });
}

Screen Game::screen() const {
  return desk() != nullptr && desk()->form ? Screen::form : screen_;
}

Desk* Game::desk() const {
  if (screen_ == Screen::account) {
    return account_.get();
  }
  return screen_ == Screen::rooms || screen_ == Screen::group ? lounge_.get() : nullptr;
}

std::string Game::title_of(const std::string& track) const {
  const auto found = std::ranges::find(tracks_, track, &TrackChoice::name);
  return found == tracks_.end() ? track : found->title;
}

void Game::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    if (options_.unattended()) {
      throw;
    }
    errands_.abandon();
    race_.reset();
    problem_ = error.what();
    fmt::print(stderr, "{}\n", problem_);
    show(Screen::problem);
  }
}

void Game::update(const input::Hands& hands, float seconds) {
  attempt([&] {
    listing_.finish_one();
    errands_.finish_one();
    for (Desk* each : std::initializer_list<Desk*>{board_.get(), account_.get()}) {
      if (each != nullptr) {
        each->update();
      }
    }
    follow_lounge();
    if (race_ && screen_ != Screen::results) {
      race_->update(hands, preferences_.aids, screen_ != Screen::race, seconds);
      if (race_->view().phase == wire::Phase::over) {
        end_race();
      }
    }
  });
}

void Game::open_menu() {
  attempt([&] {
    leave_race();
    if (!in_group()) {
      lounge_.reset();
    }
    show(home());
    with_chosen_stage([] {});
    ask_about_server();
  });
}

void Game::step_track(int step) {
  chosen_ = (chosen_ + tracks_.size() + step) % tracks_.size();
  errands_.abandon();
  with_chosen_stage([] {});
}

void Game::with_chosen_stage(const Errands::Sequel& sequel) {
  if (stage_ && stage_->venue.name == chosen_track().name) {
    sequel();
    return;
  }
  errands_.start([this, sequel, choice = chosen_track(),
                  server = preferences_.server](const auto&) -> Errands::Sequel {
    return [this, sequel, stage = build_stage(fetch_choice(choice, server))] {
      stage_ = stage;
      tracks_[chosen_].title = stage->venue.track->title;
      sequel();
    };
  });
}

void Game::practise_in(const std::string& mode) {
  last_action_ = [this, mode] { practise_in(mode); };
  attempt([&] {
    leave_race();
    show(Screen::loading);
    with_chosen_stage([this, mode, name = rules::checked_name(preferences_.name)] {
      const int laps = options_.laps == 0 ? rules::default_laps : options_.laps;
      errands_.start([this, stage = stage_,
                      settings = practice_settings(*stage_, name, laps, mode, car_, practice_)](
                         const auto&) -> Errands::Sequel {
        return [=, this,
                guides = ai::make_guides(*stage->venue.track, settings, ai::user_line_cache())] {
          race_ = std::make_shared<ActiveRace>(stage, settings, guides, cockpit());
          show(Screen::race);
        };
      });
    });
  });
}

void Game::end_race() {
  race_->stop();
  results_.reset();
  show(Screen::results);
  if (race_->race_id().empty()) {
    results_ = race_->practice_results();
  } else {
    await_results();
  }
}

/// A practice race is kept as a replay however it ends, once it has begun.
void Game::leave_race() {
  errands_.abandon();
  const auto race = std::exchange(race_, nullptr);
  if (race && !race->race_id().empty() && !race->spectating()) {
    races_left_.insert(race->race_id());
  }
  if (race && race->race_id().empty() && race->view().seconds > 0) {
    race->stop();
    const auto folder = user_data_folder() / "replays";
    std::filesystem::create_directories(folder);
    write_file(folder / fmt::format("{:%F-%H%M%S}-{}.replay", fmt::localtime(std::time(nullptr)),
                                    race->settings().track_name),
               race->take_practice_replay());
  }
}

}  // namespace hairpin::app
