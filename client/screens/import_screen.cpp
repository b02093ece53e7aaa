#include "client/screens/parts/choice_rows.hpp"
#include "client/screens/parts/waiting.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/file_listing.hpp"
#include "client/shell/track_import.hpp"
#include "core/base/text.hpp"

namespace hairpin::screens {
namespace {

double number_in_field(const Form::Field& field) {
  const std::optional<double> number = parse_double(trimmed(field.value));
  if (!number) {
    throw Error("{} must be a number, not \"{}\".", field.look.label, excerpt(field.value));
  }
  return *number;
}

/// Makes a track from a file that the player picks, types or drops on the window.
class ImportScreen : public Screen {
 public:
  explicit ImportScreen(Context& context) : Screen(context, {"import"}) { visit("~"); }

  /// Lists a folder, or offers to import a file.
  void visit(const std::string& typed) {
    made_.reset();
    requests().cancel();
    requests().ask([this, path = shell::typed_path(typed, folder_)]() -> Continuation {
      std::error_code ignored;
      if (std::filesystem::is_regular_file(path, ignored)) {
        return [this, path] { offer(path); };
      }
      return [this, path, files = shell::list_files(path, shell::importable_extensions)] {
        folder_ = path;
        files_ = files;
        typed_.clear();
        menu().focus_on(std::min(menu().focus().index(), first_file));
      };
    });
  }

  void show() override { made_ ? show_outcome() : show_files(); }

 private:
  using Continuation = shell::Tasks::Continuation;
  static constexpr int first_file = 2;  // After the field and "Back".
  static constexpr int longest_title = 60;

  void show_files() {
    ui::Column rows(menu(), ui::LabelPlace::above);
    rows.text_field({"FILE OR FOLDER", 1000}, typed_, [this] { visit(typed_); });
    rows.back_button([this] { go_back(); });
    rows.space();
    rows.paragraph(
        "Pick a file, type its path, or drop it on the window. A circuit comes from a centre line "
        "or a GPS recording: CSV, GPX or GeoJSON. A rally or a slope comes from a PNG height map.");
    add_request_status(rows, requests());
    const ui::Box panel = show_side_panel(rows, {"Import"});

    std::vector<ui::ListItem> items;
    items.reserve(files_.size());
    for (const shell::ListedFile& file : files_) {
      items.push_back({file.name, file.is_folder ? "Folder" : ""});
    }
    ui::Column card(menu());
    const std::string place = folder_.string();
    card.paragraph(is_printable(place) ? place : excerpt(place));
    card.list(items, [this](int index) { visit(files_[index].path.string()); });
    show_side_card(card, panel, "Files");
  }

  void show_outcome() {
    Context& game = context();
    ui::Column body(menu());
    body.paragraph("It is now one of your tracks, and the one that is chosen.", ui::white);
    for (const std::string& note : made_->notes) {
      body.paragraph(note);
    }
    ui::Column footer(menu());
    footer.buttons({{"Race it offline",
                     [&] {
                       close();
                       open_offline(game);
                     }},
                    {"Open it in the editor",
                     [&] {
                       close();
                       open_editor(game, made_->track.folder);
                     }},
                    {"Done", [this] { go_back(); }}});
    show_card(body, footer,
              {.heading = made_->track.title, .note = "Imported", .least_width = 780});
    if (menu().asked_to_go_back()) {
      go_back();
    }
  }

  void offer(const std::filesystem::path& file) {
    const bool is_height_map = lower_case(file.extension().string()) == shell::height_map_extension;
    open_form(context(), requests(), is_height_map ? height_map_form(file) : road_form(file));
  }

  Form road_form(const std::filesystem::path& file) {
    return {"Import a road",
            excerpt(file.filename().string()) + ". Leave a field empty to go by the file.",
            {{{"TITLE", longest_title}}, {{"ROAD WIDTH IN METRES", 8}}},
            {{"Import", [this, file](const Form& filled) {
                shell::ImportRequest request{file, std::string(trimmed(filled.fields[0].value))};
                if (!trimmed(filled.fields[1].value).empty()) {
                  request.road_width = number_in_field(filled.fields[1]);
                }
                start(request);
              }}}};
  }

  Form height_map_form(const std::filesystem::path& file) {
    Form form{"Import a height map",
              excerpt(file.filename().string()) + ". North is at the top, and white is highest.",
              {{{"TITLE", longest_title}},
               {{"METRES FROM WEST TO EAST", 8}, "1500"},
               {{"METRES FROM NORTH TO SOUTH", 8}, "1500"},
               {{"METRES FROM BLACK TO WHITE", 8}, "60"},
               {{"DEGREES OF TILT, DOWN FROM THE TOP", 8}, "0"}},
              {}};
    for (const race::Mode* mode : race::all_modes()) {
      if (!mode->has_country_courses() || !mode->borrows_events_of.empty()) {
        continue;
      }
      form.choices.push_back(
          {fmt::format("Make a {}", mode->name), [this, file, mode](const Form& filled) {
             const std::vector<Form::Field>& fields = filled.fields;
             start({.file = file,
                    .title = std::string(trimmed(fields[0].value)),
                    .mode = std::string(mode->name),
                    .size = {number_in_field(fields[1]), number_in_field(fields[2])},
                    .relief = number_in_field(fields[3]),
                    .tilt = number_in_field(fields[4])});
           }});
    }
    return form;
  }

  void start(const shell::ImportRequest& request) {
    requests().ask([this, request, known = context().choice.tracks()]() -> Continuation {
      return [this, made = shell::import_own_track(request, known)] {
        made_ = made;
        choose_own_track(context(), made.track);
        menu().focus_on(0);
      };
    });
  }

  std::filesystem::path folder_;
  std::vector<shell::ListedFile> files_;
  std::string typed_;
  std::optional<shell::ImportOutcome> made_;
};

}  // namespace

void open_import(Context& context) {
  open<ImportScreen>(context);
}

bool import_dropped_file(Context& context, const std::filesystem::path& file) {
  auto* screen = dynamic_cast<ImportScreen*>(&context.screens.top());
  if (screen != nullptr) {
    screen->visit(file.string());
  }
  return screen != nullptr;
}

}  // namespace hairpin::screens
