#pragma once

#include <set>

#include "client/shell/account_desk.hpp"
#include "client/shell/active_race.hpp"
#include "client/shell/board_desk.hpp"
#include "client/shell/group_client.hpp"
#include "client/shell/launch_options.hpp"
#include "client/shell/practice_settings.hpp"
#include "client/shell/progress.hpp"
#include "client/shell/replay_shelf.hpp"
#include "client/shell/screen.hpp"
#include "client/shell/server_desk.hpp"
#include "client/shell/shop_desk.hpp"
#include "client/shell/theatre.hpp"
#include "client/shell/track_choice.hpp"

namespace hairpin::shell {

/// What to tell a player who can expect to wait this many seconds for a race.
std::string waiting_words(double estimate);

struct Problem {
  std::string words;
  bool can_retry = false;
  bool is_online = false;
};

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
  void update(const input::FrameInput& frame_input);

  // Getting about.
  void open(Screen screen);
  /// To the last screen that can still be shown. Any wait is called off.
  void go_back();
  /// Or, for one who is in a party or a room, back to that.
  void open_menu();
  /// The last race, replay or room that was asked for. Each is copied, since it is set as it runs.
  void try_again() { Tasks::Continuation{last_action_}(); }
  void race_again() { Tasks::Continuation{last_race_action_}(); }
  void quit() { finished_ = true; }

  // Choosing.
  void step_track(int step);
  void step_event(int step);
  /// Among those for the chosen event's mode.
  void step_car(int step);
  /// Unlike what the command line asks for, this is kept.
  void set_graphics(const render::Graphics& graphics) {
    preferences_.graphics = graphics_ = graphics;
  }
  void toggle_debug_overlay() { options_.debug_overlay = !options_.debug_overlay; }

  // In game_offline.cpp.
  void practise();
  void open_replays();
  void watch_file(const std::filesystem::path& file);
  /// The replay of the race whose results are showing.
  void watch_last_race();
  /// Against the best lap of the car that the theatre is following.
  void race_shown_ghost();

  // In game_online.cpp.
  /// Back into a race that the player dropped out of, if there is one; else into the queue.
  void race_online() {
    queue_for(options_.mode == rules::time_trial_mode || chosen_track().events.empty()
                  ? options_.mode
                  : "");
  }
  void time_trial_online() { queue_for(std::string(rules::time_trial_mode)); }
  void watch();
  void watch_replay(const std::string& race_id, const std::string& name);
  /// In a time trial on the server, so that a lap that beats it ranks.
  void race_ghost(const api::LeaderboardRow& entry);
  void set_muted(const std::string& name, bool muted);
  void show_leaderboard();
  void open_rooms();
  void open_profile();
  void open_shop();

  Screen screen() const;
  /// Whether the player got to this screen by going back.
  bool came_back() const { return came_back_; }
  bool finished() const { return finished_; }
  const LaunchOptions& options() const { return options_; }
  Preferences& preferences() { return preferences_; }
  const Preferences& preferences() const { return preferences_; }
  const TrackChoice& chosen_track() const { return tracks_[chosen_]; }
  track::EventListing chosen_event() const { return chosen_track().event(practice_.event); }
  /// A circuit's, if this release has no such mode: to race there then says so.
  const rules::Mode& chosen_mode() const;
  const std::vector<TrackChoice>& tracks() const { return tracks_; }
  std::string title_of(const std::string& track) const;
  /// Empty until it has been asked.
  std::optional<bool> server_answers() const { return server_answers_; }
  const std::vector<std::string>& regions() const { return regions_; }
  api::RaceWish wish(const std::string& mode) const;
  std::string& party_mode() { return party_mode_; }
  double estimated_wait() const { return *estimated_wait_; }  ///< s
  Progress::Step progress() const { return progress_->step(); }
  PracticeOptions& practice_options() { return practice_; }
  const PracticeOptions& practice_options() const { return practice_; }
  const render::Graphics& graphics() const { return graphics_; }
  const sim::CarFile& practice_car() const { return car_; }
  const Problem& problem() const { return problem_; }
  const std::string& last_race_id() const { return last_race_id_; }
  /// Empty until they have come.
  const std::optional<std::vector<rules::Result>>& results() const { return results_; }
  const std::vector<ShelvedReplay>& replays() const { return replays_; }

  // Each is there for as long as its screens are.
  BoardDesk& board() { return *board_; }
  ShopDesk& shop() { return *shop_; }
  AccountDesk& account() { return *account_; }
  ServerDesk& server() { return *server_; }
  GroupClient& group_client() { return *group_client_; }
  bool in_group() const { return group_client_ && group_client_->group(); }
  /// The one whose form may be open. Null on most screens.
  RequestQueue* desk() const;

  // Any of these may be null.
  const std::shared_ptr<const present::Stage>& stage() const {
    return stage_;
  }  ///< Behind the menus.
  ActiveRace* race() const { return race_.get(); }
  Theatre* theatre() const { return theatre_.get(); }
  std::shared_ptr<present::Presentation> presentation() const;

 private:
  using GhostPointer = std::shared_ptr<const netcode::Ghost>;
  using StagePointer = std::shared_ptr<const present::Stage>;

  void attempt(const std::function<void()>& action);
  /// Attempts `action` behind the loading screen, and makes it what `try_again` does.
  void undertake(bool online, const std::function<void()>& action);
  bool can_return_to(Screen screen) const;
  void choose_track();
  void choose_practice_options();
  /// As the command line asks, once the track's events are known.
  void choose_event_and_car();
  /// Of the car for the chosen event's mode.
  std::string& car_name();
  void load_car();
  void set_off();
  void save();
  void with_chosen_stage(const Tasks::Continuation& continuation, bool reversed = false);
  void begin_race(std::unique_ptr<ActiveRace> race);
  void end_race();
  void leave_race();
  void load_match(const api::Match& match, const GhostPointer& ghost);
  void give_up_seat();
  Screen home() const { return in_group() ? Screen::group : Screen::menu; }
  Cockpit cockpit(GhostPointer ghost) const {
    return {options_.autopilot, has_sound_, preferences_.camera, std::move(ghost)};
  }

  // In game_offline.cpp.
  void start_practice(const StagePointer& stage, const rules::RaceSettings& settings,
                      const std::function<GhostPointer()>& find_ghost);
  void open_theatre(const std::function<Bytes()>& fetch, const std::string& source,
                    const std::string& name);
  void keep_practice_replay();

  // In game_online.cpp.
  using FindMatch = std::function<std::optional<api::Match>(
      const api::Gateway& server, const std::string& token, const std::stop_token& stop)>;
  void ask_about_server();
  void queue_for(const std::string& mode, const GhostPointer& ghost = {});
  void go_online(const FindMatch& find, const GhostPointer& ghost);
  void enter_race(const FindMatch& find, const std::string& token, const GhostPointer& ghost);
  void load_mutes(const std::string& token);
  void follow_group();
  void await_results();

  LaunchOptions options_;
  bool has_sound_;
  Preferences preferences_;
  Identity identity_{preferences_, options_.autopilot, options_.unattended(), [this] { save(); }};
  PracticeOptions practice_;
  render::Graphics graphics_;
  std::string board_name_{rules::mode_named(rules::slope_mode).default_car};
  std::string fighter_name_{rules::mode_named(rules::duel_mode).default_car};
  sim::CarFile car_;
  std::vector<TrackChoice> tracks_;
  std::size_t chosen_ = 0;
  Screen screen_ = Screen::menu;
  std::vector<Screen> trail_;  ///< That led to it.
  bool came_back_ = false;
  bool finished_ = false;
  std::function<void()> last_action_ = [this] { open_menu(); };
  std::function<void()> last_race_action_;
  bool last_action_is_online_ = false;
  Problem problem_;
  std::string last_race_id_;
  std::filesystem::path last_replay_;
  /// From the match until the flag. Leaving gives it up; closing the game or a failure does not, so
  /// that the player can come back.
  std::optional<api::Match> seat_;
  std::set<std::string> races_left_;  ///< On purpose, and so not to be gone back to.
  std::optional<std::vector<rules::Result>> results_;
  bool replay_is_wanted_ = false;  ///< It was asked for before the results had come.
  std::vector<ShelvedReplay> replays_;
  std::optional<bool> server_answers_;
  std::vector<std::string> regions_;
  std::string party_mode_{rules::circuit_mode};
  std::shared_ptr<std::atomic<double>> estimated_wait_ = std::make_shared<std::atomic<double>>(0);
  std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
  std::unique_ptr<ServerDesk> server_;
  std::unique_ptr<RequestQueue> sundries_ =
      std::make_unique<RequestQueue>();  ///< For screens that have no other.
  std::unique_ptr<BoardDesk> board_;
  std::unique_ptr<AccountDesk> account_;
  std::unique_ptr<ShopDesk> shop_;
  std::unique_ptr<GroupClient> group_client_;
  StagePointer stage_;
  std::unique_ptr<ActiveRace> race_;
  std::unique_ptr<Theatre> theatre_;
  Tasks tasks_;  ///< For the present screen, and abandoned with it.
  Tasks listing_;
};

}  // namespace hairpin::shell
