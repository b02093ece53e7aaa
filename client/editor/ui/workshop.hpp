#pragma once

#include "authoring/check/check.hpp"
#include "client/api/publishing.hpp"
#include "client/editor/brushes.hpp"
#include "client/editor/picking.hpp"
#include "client/editor/preview.hpp"
#include "client/editor/thing_edits.hpp"
#include "client/editor/workbook.hpp"
#include "client/shell/active_race.hpp"
#include "client/shell/launch_options.hpp"
#include "client/shell/progress.hpp"
#include "client/shell/tasks.hpp"

namespace hairpin::editor {

enum class Tool { select, road, land, paint, props, scenery, events, line, track };

inline constexpr std::array<std::string_view, 9> tool_names{
    "Select", "Road", "Land", "Paint", "Props", "Scenery", "Events", "Line", "Track"};

enum class Dialog { none, busy, findings, publish, published, import, recover, quit, help };

/// All that the editor is in the middle of, and what can be asked of it. It draws nothing. What
/// fails is told in `notice`, and never thrown.
class Workshop {
 public:
  /// Throws Error if the track cannot be opened.
  explicit Workshop(const shell::LaunchOptions& options);
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  /// Whatever has not been saved, or thrown away, can then be recovered.
  ~Workshop();

  /// Once a frame.
  void update();

  Workbook& book() { return book_; }
  const Workbook& book() const { return book_; }
  const track::Track& track() const { return book_.draft().track(); }
  const shell::Preferences& preferences() const { return preferences_; }
  /// With no dialog open, and no test drive.
  bool is_at_work() const { return dialog == Dialog::none && !drive; }
  /// Counts what it has had to tell or show.
  int news() const { return news_; }
  /// `area` is what the panels leave free: a corner and a size.
  std::vector<Viewport> viewports(Vec2 window, std::pair<Vec2, Vec2> area) const;
  /// Those that the tool works on.
  std::vector<Thing> things() const;
  /// Null unless the tool is one.
  Brush* brush();
  const Brush* brush() const;

  void say(std::string words, bool is_complaint = false);
  /// False if it threw.
  bool attempt(const std::function<void()>& action);
  void choose(Tool chosen);
  void choose_event(int index);
  void open(Dialog opened);

  // Editing.
  using Change = std::function<void(track::Track&)>;
  /// A part of a step, which goes on until `commit`.
  void adjust(const std::string& name, const Change& change);
  void commit();
  void edit(const std::string& name, const Change& change);
  void dab_at(Vec2 at, float seconds);
  /// With the tool's stamp; or, while there is no road, a point of the sketch of one.
  void place(Vec3 at);
  void build_road(bool closed);
  void start_again(track::Track blank);
  void undo();
  void redo();
  void remove_selection();
  void duplicate_selection();
  void drop_selection();
  void align_selection();
  /// The selection, or else the whole course.
  void look_at_work();

  // In workshop_errands.cpp.
  bool save();
  void recover();
  void ask_to_quit();
  void import_model(const std::filesystem::path& file);
  void check();
  void publish();
  void test_drive(bool autopilot);
  void end_drive();
  /// Of the work behind the busy dialog.
  std::string progress() const { return progress_->step().words; }
  void call_off() { stop_.request_stop(); }

  /// The preview, with what the renderer needs to show it.
  struct Shown {
    Preview preview;
    present::Stage stage = {};
    race::Settings settings = {};
    // Since the renderer last looked.
    Preview::Refreshed refreshed = {};
    bool things_moved = false;
  };

  Tool tool = Tool::select;
  Dialog dialog = Dialog::none;
  int event = 0;
  std::vector<Thing> selection;
  Sight sight;
  bool four_views = false;
  bool follows_ground = true;
  bool follows_slope = false;
  std::array<Stamp, tool_names.size()> stamps;  ///< By tool.
  std::vector<track::PropKind> catalogue;
  track::RoadSpline sketch;
  float road_width = 12;  ///< m, of the sketch
  std::string notice;
  bool notice_is_complaint = false;
  check::Findings findings;
  std::string server;
  std::string public_name;
  api::Publication publication;
  std::string model_path;
  std::shared_ptr<Shown> shown;
  std::unique_ptr<shell::ActiveRace> drive;
  bool finished = false;

 private:
  using Work = std::function<shell::Tasks::Continuation(const check::Progress&)>;

  void narrate(std::string_view kind, std::string_view words);
  void follow_draft();
  void travel(const std::string& verb, const std::function<std::string()>& go);
  void edit_each(const std::string& name, void (*change)(track::Track&, Thing));
  void keep_preview();
  /// On another thread, behind the busy dialog. Its progress throws once it is called off.
  void undertake(const std::string& words, Work work);
  shell::PracticeOptions practice() const;

  const shell::LaunchOptions& options_;
  shell::Preferences preferences_;
  Workbook book_;
  Brush land_brush_;
  Brush paint_brush_{BrushKind::paint};
  std::string step_;  ///< The open one's name.
  int news_ = 0;
  double copied_at_ = 0;  ///< s, by the steady clock

  std::optional<std::pair<std::uint64_t, int>> outlined_;  ///< The draft's state, and the event.
  std::string outline_;
  std::string previewed_;  ///< The outline of the last preview that was begun.
  std::uint64_t previewed_maps_ = 0;
  std::future<std::shared_ptr<Shown>> previewing_;

  std::shared_ptr<shell::Progress> progress_ = std::make_shared<shell::Progress>();
  std::stop_source stop_;
  shell::Tasks tasks_;
};

}  // namespace hairpin::editor
