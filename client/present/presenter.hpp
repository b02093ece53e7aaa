#pragma once

#include "client/input/forces.hpp"
#include "client/present/camera/follow_cameras.hpp"
#include "client/present/car/car_sheet.hpp"
#include "client/present/controller.hpp"
#include "client/present/effects/visuals.hpp"
#include "client/present/ground_contact.hpp"
#include "client/present/hud/hud_frame.hpp"
#include "client/present/sound/sounds.hpp"
#include "core/ai/guide.hpp"

namespace hairpin::present {

/// What is known of how a mode is presented before there is any race.
struct PresenterTraits {
  bool has_mirror = false;
  bool has_unusual_controls = false;  ///< They are then shown before every race.
  bool fixes_camera = false;          ///< A driver has no choice of camera.
  bool aims_with_pointer = false;     ///< The window then keeps the pointer inside it.
  bool turns_in_jumps = false;        ///< In a headset, the view does not follow small turns.
  float map_extent = 0;  ///< m around the start that the map shows, or 0 for the course.
  float fire_scale = 1;  ///< Of the track's fires.
  /// Replaces the light of the race's time of day.
  scenery::Daylight (*light)(float wetness) = nullptr;
  /// Synthesises the sounds that only this mode has.
  void (*add_waves)(audio::Waves& waves) = nullptr;
  /// Describes one of the mode's cars for the garage. Null if there is nothing to say.
  GarageSheet (*garage_sheet)(const catalogue::Car& car) = car_sheet;
  TableHeadings headings = {};
};

/// How the player is told of one event in a race. Any part may be empty.
struct Announcement {
  struct Cheer {
    std::string words = {};
    ui::Colour colour = ui::gold;
  };

  std::string news = {};  ///< A line beside the map.
  Cheer cheer = {};       ///< In the middle of the screen, if the event is the followed racer's.
  std::optional<ui::Colour> flash = {};
  std::optional<audio::Cue> cue = {};
};

/// How one race of a mode looks and sounds. The parts that it makes hold the state, and may refer
/// to it. The track must outlive it.
class Presenter {
 public:
  Presenter(const track::Track& track, race::Settings settings)
      : track_(track), settings_(std::move(settings)) {}
  Presenter(const Presenter&) = delete;
  Presenter& operator=(const Presenter&) = delete;
  virtual ~Presenter() = default;

  const track::Track& track() const { return track_; }
  const track::Event& event() const { return track_.event(settings_.event); }
  const race::Settings& settings() const { return settings_; }

  /// Names those of `entrants` who have taken a seat that is vacant in the settings.
  void admit(const std::vector<race::Entrant>& entrants);

  /// The racers, and all that the mode adds to the track. Props and weather need not be among them.
  virtual VisualsList make_visuals() const = 0;
  virtual SoundsList make_sounds() const = 0;
  virtual std::unique_ptr<FollowCameras> make_cameras(int racer) const = 0;

  virtual std::unique_ptr<Controller> make_controller() const = 0;
  /// What the followed racer's player should feel through their devices.
  virtual input::Forces forces(const netcode::RaceView& view) const = 0;
  /// The main controls, as the player's bindings and device name them.
  virtual Prompts prompts(const input::Bindings& bindings,
                          const input::FrameInput& player) const = 0;
  /// For the sounds of rolling, and the cameras' rumble.
  virtual GroundContacts ground_contacts(const netcode::RacerView& /*racer*/) const { return {}; }

  /// Draws the mode's HUD. Returns how far down the middle of the screen's top is taken.
  virtual float draw_panels(const HudFrame& frame) const = 0;
  /// What a driver needs to be told just now. It may be empty.
  virtual std::string advice(const HudFrame& frame) const;
  virtual Announcement announce(const race::RaceEvent& event, const netcode::RaceView& view) const;

  /// The camera that a driver gets, having chosen this one.
  virtual CameraKind driving_camera(CameraKind chosen, const netcode::RaceView& view,
                                    bool in_headset) const;
  /// Marks on the ground that show the followed racer where to brake.
  virtual scenery::MeshData braking_line(const ai::Guide& guide,
                                         const netcode::RaceView& view) const;
  /// How far from the first racer the menus' camera stands, against its distance from a real car.
  virtual float showroom_scale() const { return 0.75F; }

 private:
  const track::Track& track_;
  race::Settings settings_;
};

}  // namespace hairpin::present
