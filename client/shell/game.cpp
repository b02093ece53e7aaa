#include "client/shell/game.hpp"

#include "client/api/track_store.hpp"
#include "core/base/text.hpp"
#include "platform/folders.hpp"

namespace hairpin::shell {
namespace {

track::NamedTrack fetch_choice(const TrackChoice& choice, const std::string& server) {
  if (!choice.folder.empty()) {
    return track::load_track(choice.folder);
  }
  const api::Gateway gateway(parse_server_url(server));
  for (const api::TrackListing& listed : gateway.tracks()) {
    if (listed.name == choice.name) {
      return api::obtain_track(gateway, listed.name, listed.hash);
    }
  }
  throw Error("Neither this game nor the server has a track \"{}\".", choice.name);
}

}  // namespace

Game::Game(LaunchOptions options, bool has_sound)
    : options_(std::move(options)), has_sound_(has_sound), tracks_(shipped_choices()) {
  std::string notice;
  preferences_ = load_preferences(user_config_folder(), notice);
  if (!options_.server.empty()) {
    preferences_.server = parse_server_url(options_.server).url();
  } else if (preferences_.server.empty()) {
    preferences_.server = Address{"127.0.0.1", default_gateway_port}.url();
  }
  if (preferences_.name.empty() || !is_printable(preferences_.name)) {
    preferences_.name = default_name;
  }
  server_ = std::make_unique<ServerDesk>(preferences_.server, [this](const std::string& url) {
    preferences_.server = url;
    ask_about_server();
  });
  choose_practice_options();
  choose_track();
  choose_event_and_car();
  fmt::print(stderr, "{}", notice.empty() ? "" : notice + "\n");
  set_off();
  if (!notice.empty() && !options_.unattended()) {
    problem_ = {notice};
    open(Screen::problem);
  }
}

void Game::choose_track() {
  const auto index_of = [&](std::string_view name) -> std::size_t {
    return std::ranges::find(tracks_, name, &TrackChoice::name) - tracks_.begin();
  };
  const bool remembered = !options_.unattended() && index_of(preferences_.track) < tracks_.size();
  const rules::Mode& asked = rules::mode_named(options_.mode);
  const bool suits = remembered && (options_.mode.empty() ||
                                    tracks_[index_of(preferences_.track)].event({}).mode ==
                                        (asked.on_a_road ? rules::circuit_mode : asked.name));
  const std::string usual = suits ? preferences_.track : std::string(asked.default_track);
  chosen_ = index_of(options_.track.empty() ? usual : options_.track);
  if (chosen_ == tracks_.size()) {
    const bool is_folder =
        options_.server.empty() || std::filesystem::exists(options_.track + "/track.json");
    const auto folder = is_folder ? track::find_track(options_.track) : "";
    const std::string name = is_folder ? track::track_name(folder) : options_.track;
    tracks_.push_back({name, name, folder});
    if (is_folder) {
      tracks_.back().events = track::read_event_listings(folder);
    }
  }
}

void Game::choose_event_and_car() {
  const std::vector<track::EventListing>& events = chosen_track().events;
  const auto for_mode = std::ranges::find(events, options_.mode, &track::EventListing::mode);
  if (!options_.event.empty()) {
    practice_.event = options_.event;
  } else if (for_mode != events.end() && chosen_event().mode != options_.mode) {
    practice_.event = for_mode->name;
  }
  if (!events.empty()) {
    if (!options_.event.empty() && chosen_event().name != options_.event) {
      track::load_track(chosen_track().folder)
          .track->event(options_.event);  // Which says what it has.
    }
    rules::checked_mode(chosen_track().name, chosen_event().mode, options_.mode);
  }
  if (options_.reversed && !chosen_track().folder.empty() && !chosen_mode().on_a_road &&
      chosen_mode().name != rules::rally_mode) {
    throw Error("{} has only one direction.", chosen_track().title);
  }
  for (const auto& [name, mode] : {std::pair(&practice_.car, rules::circuit_mode),
                                   {&practice_.rally_car, rules::rally_mode},
                                   {&practice_.arena_car, rules::arena_mode}}) {
    *name = rules::car_for(rules::mode_named(mode), *name);
  }
  car_name() = options_.car.empty() ? car_name() : options_.car;
  load_car();
}

const rules::Mode& Game::chosen_mode() const {
  const auto* found = std::ranges::find(rules::modes, chosen_event().mode, &rules::Mode::name);
  return found == rules::modes.end() ? rules::modes.front() : *found;
}

std::string& Game::car_name() {
  const std::string_view mode = chosen_mode().name;
  if (mode == rules::slope_mode || mode == rules::duel_mode) {
    return mode == rules::slope_mode ? board_name_ : fighter_name_;
  }
  if (mode == rules::arena_mode) {
    return practice_.arena_car;
  }
  return mode == rules::rally_mode ? practice_.rally_car : practice_.car;
}

void Game::load_car() {
  car_ = sim::read_car_file(car_name());
  sim::parse_car(car_);
}

/// An unattended run goes by the command line alone, so that it is the same for everyone.
void Game::choose_practice_options() {
  practice_ = options_.unattended() ? PracticeOptions() : preferences_.practice;
  practice_.time = options_.time.value_or(practice_.time);
  practice_.cars = options_.cars.value_or(practice_.cars);
  practice_.laps = options_.laps == 0 ? practice_.laps : options_.laps;
  practice_.weather = options_.weather.value_or(practice_.weather);
  practice_.reversed = practice_.reversed || options_.reversed;
  if (!options_.mode.empty()) {
    practice_.time_trial = options_.mode == rules::time_trial_mode;
  }
  graphics_ =
      with_switches(options_.quality ? render::Graphics(*options_.quality) : preferences_.graphics,
                    options_.effects);
}

void Game::set_off() {
  if (!options_.replay.empty()) {
    watch_file(options_.replay);
  } else if (!options_.unattended()) {
    open_menu();
  } else if (options_.watch) {
    watch();
  } else {
    options_.server.empty() ? practise() : race_online();
  }
}

Game::~Game() {
  try {
    seat_.reset();
    leave_race();
    if (group_client_) {
      group_client_->leave_now();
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
    Preferences kept = preferences_;
    kept.server = server_->usual();
    save_preferences(kept, user_config_folder());
  } catch (const std::exception& error) {
    std::fputs(fmt::format("{}\n", error.what()).c_str(), stderr);
  }
}

void Game::step_car(int step) {
  attempt([&] {
    const std::vector<std::string> cars = sim::shipped_cars(chosen_mode().fleet);
    const auto index = std::ranges::find(cars, car_name()) - cars.begin();
    car_name() = cars[(index + step + std::ssize(cars)) % std::ssize(cars)];
    load_car();
  });
}

Screen Game::screen() const {
  return desk() != nullptr && desk()->form ? Screen::form : screen_;
}

RequestQueue* Game::desk() const {
  switch (screen_) {
    case Screen::profile:
      return account_.get();
    case Screen::shop:
      return shop_.get();
    case Screen::server:
      return server_.get();
    case Screen::rooms:
    case Screen::group:
      return group_client_.get();
    case Screen::leaderboard:
    case Screen::replays:
    case Screen::controls:
      return sundries_.get();
    default:
      return nullptr;
  }
}

std::shared_ptr<present::Presentation> Game::presentation() const {
  if (theatre_) {
    return theatre_->presentation();
  }
  return race_ ? race_->presentation() : nullptr;
}

std::string Game::title_of(const std::string& track) const {
  for (const TrackChoice& choice : tracks_) {
    if (track == choice.name || track == choice.name + "-reversed") {
      return choice.title + (track == choice.name ? "" : ", reversed");
    }
  }
  return track;
}

void Game::open(Screen screen) {
  sundries_->form.reset();
  came_back_ = false;
  if (screen != screen_) {
    trail_.push_back(std::exchange(screen_, screen));
  }
}

bool Game::can_return_to(Screen screen) const {
  switch (screen) {
    case Screen::loading:
    case Screen::queue:
    case Screen::problem:
    case Screen::listening:
      return false;
    case Screen::race:
    case Screen::paused:
    case Screen::players:
      return race_ && !race_->stopped();
    case Screen::results:
      return race_ != nullptr;
    case Screen::theatre:
      return theatre_ != nullptr;
    case Screen::rooms:
    case Screen::group:
      return group_client_ != nullptr;
    default:
      return true;
  }
}

void Game::go_back() {
  const Screen left = screen_;
  if (left == Screen::theatre) {
    theatre_.reset();
  }
  std::erase_if(trail_, [&](Screen screen) { return !can_return_to(screen); });
  screen_ = trail_.empty() ? home() : trail_.back();
  trail_.resize(std::max<std::size_t>(trail_.size(), 1) - 1);
  came_back_ = true;
  save();
  if (left == Screen::loading && !race_) {
    give_up_seat();
  }
  // Not after a problem, which the chosen track may have caused.
  if (left == Screen::loading || left == Screen::queue || left == Screen::theatre) {
    tasks_.abandon();
    with_chosen_stage([] {});
    ask_about_server();
  }
}

void Game::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    if (options_.unattended()) {
      throw;
    }
    tasks_.abandon();
    seat_.reset();
    if (screen_ != Screen::loading) {
      race_.reset();
    }
    problem_ = {error.what(), true, last_action_is_online_};
    fmt::print(stderr, "{}\n", problem_.words);
    open(Screen::problem);
  }
}

void Game::undertake(bool online, const std::function<void()>& action) {
  last_action_ = [=, this] { undertake(online, action); };
  last_action_is_online_ = online;
  tasks_.abandon();
  progress_ = std::make_shared<Progress>();
  open(Screen::loading);
  attempt(action);
}

void Game::update(const input::FrameInput& frame_input) {
  attempt([&] {
    listing_.finish_one();
    tasks_.finish_one();
    for (RequestQueue* each : std::initializer_list<RequestQueue*>{
             board_.get(), account_.get(), server_.get(), sundries_.get(), shop_.get()}) {
      if (each != nullptr) {
        each->update();
      }
    }
    follow_group();
    if (const std::shared_ptr<present::Presentation> shown = presentation()) {
      shown->wear(frame_input.head, preferences_.headset.level_horizon);
    }
    if (theatre_) {
      theatre_->update(frame_input, preferences_.hud);
    }
    if (race_ && !race_->stopped()) {
      race_->update(frame_input, preferences_, screen_ != Screen::race);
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
      group_client_.reset();
    }
    open(home());
    trail_.clear();
    with_chosen_stage([] {});
    ask_about_server();
  });
}

void Game::step_track(int step) {
  chosen_ = (chosen_ + tracks_.size() + step) % tracks_.size();
  tasks_.abandon();
  attempt([&] { load_car(); });
  with_chosen_stage([] {});
}

void Game::step_event(int step) {
  const std::vector<track::EventListing>& events = chosen_track().events;
  const auto index =
      std::ranges::find(events, chosen_event().name, &track::EventListing::name) - events.begin();
  practice_.event = events.at((index + step + std::ssize(events)) % std::ssize(events)).name;
  attempt([&] { load_car(); });
}

void Game::with_chosen_stage(const Tasks::Continuation& continuation, bool reversed) {
  if (stage_ && stage_->choice == chosen_track().name && stage_->reversed == reversed) {
    continuation();
    return;
  }
  tasks_.start([=, this, choice = chosen_track(), server = preferences_.server,
                progress = progress_](const auto&) -> Tasks::Continuation {
    progress->begin("Reading the track", 0.1F);
    track::NamedTrack venue = fetch_choice(choice, server);
    progress->begin("Building the scenery", 0.3F);
    return [this, continuation, title = venue.track->title,
            stage = present::build_stage(venue, reversed)] {
      stage_ = stage;
      tracks_[chosen_].title = title;
      if (tracks_[chosen_].events.empty()) {
        for (const track::Event& event : stage->venue.track->events) {
          tracks_[chosen_].events.push_back({event.name, event.title, event.mode, event.goal});
        }
        load_car();
      }
      continuation();
    };
  });
}

void Game::begin_race(std::unique_ptr<ActiveRace> race) {
  race_ = std::move(race);
  last_race_action_ = last_action_;
  open(Screen::race);
  trail_.clear();
}

void Game::end_race() {
  seat_.reset();
  race_->stop();
  results_.reset();
  open(Screen::results);
  trail_.clear();
  if (race_->race_id().empty()) {
    results_ = rules::results_of(race_->race());
    keep_practice_replay();
  } else {
    await_results();
  }
}

void Game::leave_race() {
  tasks_.abandon();
  theatre_.reset();
  give_up_seat();
  if (!race_) {
    return;
  }
  race_->stop();
  if (!race_->spectating() && !options_.autopilot && race_->view().seconds > 0) {
    preferences_.has_raced = true;
  }
  keep_practice_replay();
  race_.reset();
}

}  // namespace hairpin::shell
