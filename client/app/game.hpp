#pragma once

#include <set>

#include "client/app/account_desk.hpp"
#include "client/app/active_race.hpp"
#include "client/app/board_desk.hpp"
#include "client/app/launch_options.hpp"
#include "client/app/lounge.hpp"

namespace hairpin::app {

enum class Screen {
  menu,
  set_up,
  loading,
  queue,
  race,
  paused,
  results,
  leaderboard,
  problem,
  rooms,
  group,
  account,
  form,
  graphics
};

/// What to tell a player who can expect to wait this many seconds for a race.
std::string waiting_words(double estimate);

/// Where the player is in the game, and the ways from each place to the next. It draws nothing:
/// screens.hpp shows it, and calls its actions.
class Game {
 public:
  /// Throws Error for a track or a server that the options name badly.
  Game(LaunchOptions options, bool has_sound);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game();

  /// Once a frame. A failure leads to the problem screen or, in an unattended run, is thrown.
  void update(const input::Hands& hands, float seconds);

  // What the player can ask for.
  /// Or, for one who is in a party or a room, back to that.
  void open_menu();
  /// To the menu, without trying the chosen track again: it may be what failed.
  void dismiss_problem() { show(home()); }
  void step_track(int step);
  void open_set_up() { show(Screen::set_up); }
  void close_set_up() { show(race_ ? Screen::paused : Screen::menu); }
  void open_graphics() { show(Screen::graphics); }
  /// Unlike what the command line asks for, this is kept.
  void set_graphics(const render::Graphics& graphics) {
    preferences_.graphics = graphics_ = graphics;
  }
  void step_car(int step);
  void toggle_debug_overlay() { options_.debug_overlay = !options_.debug_overlay; }
  /// Back into a race that the player dropped out of, if there is one; else into the queue.
  void race_online() { queue_for(options_.mode); }
  /// On the server, so that its laps rank; offline, alone.
  void time_trial();
  void watch();
  void practise() { practise_in(options_.mode); }
  void race_again() {
    const auto action = last_action_;  // A copy, since it sets `last_action_` as it runs.
    action();
  }
  void show_leaderboard();
  void open_rooms();
  void open_account();
  void set_paused(bool paused) { show(paused ? Screen::paused : Screen::race); }
  void quit() { finished_ = true; }

  Screen screen() const;
  bool finished() const { return finished_; }
  const LaunchOptions& options() const { return options_; }
  Preferences& preferences() { return preferences_; }
  const TrackChoice& chosen_track() const { return tracks_[chosen_]; }
  const std::vector<TrackChoice>& tracks() const { return tracks_; }
  std::string title_of(const std::string& track) const;
  const std::vector<std::string>& regions() const { return regions_; }
  session::RaceWish wish(const std::string& mode) const;
  std::string& party_mode() { return party_mode_; }
  double estimated_wait() const { return *estimated_wait_; }  ///< s
  PracticeOptions& practice_options() { return practice_; }
  const PracticeOptions& practice_options() const { return practice_; }
  const render::Graphics& graphics() const { return graphics_; }
  const sim::CarFile& practice_car() const { return car_; }
  const std::string& problem() const { return problem_; }
  const std::string& last_race_id() const { return last_race_id_; }
  /// Empty until they have come.
  const std::optional<std::vector<rules::Result>>& results() const { return results_; }

  // Each is there for as long as its screens are.
  BoardDesk& board() { return *board_; }
  AccountDesk& account() { return *account_; }
  Lounge& lounge() { return *lounge_; }
  bool in_group() const { return lounge_ && lounge_->group(); }
  /// The one whose form may be open. Null on most screens.
  Desk* desk() const;

  /// Either may be null.
  const std::shared_ptr<const Stage>& stage() const { return stage_; }
  const std::shared_ptr<ActiveRace>& race() const { return race_; }

 private:
  void show(Screen screen) { screen_ = screen; }
  void attempt(const std::function<void()>& action);
  void choose_practice_options();
  void save();
  void leave_race();
  void practise_in(const std::string& mode);
  void with_chosen_stage(const Errands::Sequel& sequel);
  Screen home() const { return in_group() ? Screen::group : Screen::menu; }

  // In game_online.cpp.
  using FindMatch = std::function<std::optional<session::Match>(
      const session::Gateway& server, const std::string& token, const std::stop_token& stop)>;
  void ask_about_server();
  void queue_for(const std::string& mode);
  void go_online(const FindMatch& find);
  void enter_race(const FindMatch& find, const std::string& token);
  void follow_lounge();
  void await_results();

  void end_race();
  Cockpit cockpit() const { return {options_.autopilot, has_sound_}; }

  LaunchOptions options_;
  bool has_sound_;
  Preferences preferences_;
  Identity identity_{preferences_, options_.autopilot, options_.unattended(), [this] { save(); }};
  PracticeOptions practice_;
  render::Graphics graphics_;
  sim::CarFile car_;
  std::vector<TrackChoice> tracks_;
  std::size_t chosen_ = 0;
  Screen screen_ = Screen::menu;
  bool finished_ = false;
  std::function<void()> last_action_ = [this] { open_menu(); };  ///< What "again" means.
  std::string problem_;
  std::string last_race_id_;
  std::set<std::string> races_left_;  ///< On purpose, and so not to be gone back to.
  std::optional<std::vector<rules::Result>> results_;
  std::vector<std::string> regions_;
  std::string party_mode_{rules::circuit_mode};
  std::shared_ptr<std::atomic<double>> estimated_wait_ = std::make_shared<std::atomic<double>>(0);
  std::unique_ptr<BoardDesk> board_;
  std::unique_ptr<AccountDesk> account_;
  std::unique_ptr<Lounge> lounge_;
  std::shared_ptr<const Stage> stage_;
  std::shared_ptr<ActiveRace> race_;
  Errands errands_;  ///< For the present screen, and abandoned with it.
  Errands listing_;
};

}  // namespace hairpin::app
