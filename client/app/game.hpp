#pragma once

#include <set>

#include "client/app/active_race.hpp"
#include "client/app/errands.hpp"
#include "client/app/launch_options.hpp"
#include "client/app/preferences.hpp"

namespace hairpin::app {

enum class Screen { menu, set_up, loading, queue, race, paused, results, leaderboard, problem };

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
  void open_menu();
  /// To the menu, without trying the chosen track again: it may be what failed.
  void dismiss_problem() { show(Screen::menu); }
  void step_track(int step);
  void open_set_up() { show(Screen::set_up); }
  void close_set_up() { show(race_ ? Screen::paused : Screen::menu); }
  void step_car(int step);
  void toggle_debug_overlay() { options_.debug_overlay = !options_.debug_overlay; }
  /// Back into a race that the player dropped out of, if there is one; else into the queue.
  void race_online();
  void watch();
  void practise();
  void race_again() { (this->*last_action_)(); }
  void show_leaderboard();
  void set_paused(bool paused) { show(paused ? Screen::paused : Screen::race); }
  void quit() { finished_ = true; }

  Screen screen() const { return screen_; }
  bool finished() const { return finished_; }
  const LaunchOptions& options() const { return options_; }
  Preferences& preferences() { return preferences_; }
  const TrackChoice& chosen_track() const { return tracks_[chosen_]; }
  PracticeOptions& practice_options() { return practice_; }
  const PracticeOptions& practice_options() const { return practice_; }
  const sim::CarFile& practice_car() const { return car_; }
  const std::string& problem() const { return problem_; }
  const std::string& last_race_id() const { return last_race_id_; }
  /// Each is empty until it has come.
  const std::optional<std::vector<rules::Result>>& results() const { return results_; }
  const std::optional<std::vector<session::BoardRow>>& board() const { return board_; }

  /// Either may be null.
  const std::shared_ptr<const Stage>& stage() const { return stage_; }
  const std::shared_ptr<ActiveRace>& race() const { return race_; }

 private:
  void show(Screen screen);
  void attempt(const std::function<void()>& action);
  void choose_practice_options();
  void save();
  void leave_race();
  void end_race();
  using FindMatch = std::function<std::optional<session::Match>(
      const session::Gateway& server, const std::string& token, const std::stop_token& stop)>;
  void go_online(const FindMatch& find);
  void enter_race(const FindMatch& find, const session::Gateway& server, const std::string& token);
  void with_chosen_stage(const Errands::Sequel& sequel);
  void list_server_tracks();
  session::Gateway gateway() const {
    return session::Gateway(parse_server_url(preferences_.server));
  }
  Cockpit cockpit() const { return {options_.autopilot, has_sound_}; }

  LaunchOptions options_;
  bool has_sound_;
  Preferences preferences_;
  PracticeOptions practice_;
  sim::CarFile car_;
  std::vector<TrackChoice> tracks_;
  std::size_t chosen_ = 0;
  Screen screen_ = Screen::menu;
  bool finished_ = false;
  void (Game::*last_action_)() = &Game::open_menu;  ///< What "again" means.
  std::string problem_;
  std::string last_race_id_;
  std::set<std::string> races_left_;  ///< On purpose, and so not to be gone back to.
  std::optional<std::vector<rules::Result>> results_;
  std::optional<std::vector<session::BoardRow>> board_;
  std::shared_ptr<const Stage> stage_;
  std::shared_ptr<ActiveRace> race_;
  Errands errands_;  ///< For the present screen, and abandoned with it.
  Errands listing_;
};

}  // namespace hairpin::app
