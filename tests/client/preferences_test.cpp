#include "client/shell/preferences.hpp"

#include "client/present/stage.hpp"
#include "platform/files.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(Preferences, TheReleasedFilesOpenWholeAndAreSavedPrivately) {
  std::string notice;
  const Scratch scratch;
  std::filesystem::copy(fixture("settings-v1.json"), scratch.path() / "settings.json");
  std::filesystem::copy(fixture("bindings-v2.json"), scratch.path() / "bindings.json");
  const auto folder = scratch.path() / "new";
  shell::Preferences changed = shell::load_preferences(scratch.path(), notice);
  changed.volumes[audio::Bus::music] = 0.35F;
  changed.hud.mirror = present::Mirror::always;
  changed.practice.cars = 20;
  shell::save_preferences(changed, folder);

  const shell::Preferences again = shell::load_preferences(folder, notice);
  EXPECT_EQ(again.name, "Zoë");
  EXPECT_EQ(again.track, "larch-valley");
  EXPECT_EQ(again.tokens.at(shell::Preferences::identity(again.server, again.name, false)), "a1b2");
  EXPECT_EQ(again.volumes.levels, changed.volumes.levels);
  EXPECT_EQ(again.hud.mirror, present::Mirror::always);
  EXPECT_EQ(again.practice.cars, 20);
  EXPECT_FALSE(again.voice_chat);
  EXPECT_EQ(again.practice.cars_by_mode.at("circuit"), "muscle");
  EXPECT_EQ(again.practice.cars_by_mode.at("rally"), "gt");
  EXPECT_THAT(again.bindings[input::Action::throttle],
              ElementsAre(input::Binding{{"Pedals", "axis 1"}, 1, -0.9F, 0.02F, 1.5F},
                          input::Binding{.control = {"keyboard", "Up"}, .ramp = 0.25F},
                          input::Binding{{"headset", "right trigger"}, 0, 1, 0.04F}));
  EXPECT_THAT(again.bindings[input::Action::talk], IsEmpty());
  EXPECT_EQ(again.bindings[input::Action::brake], input::default_bindings()[input::Action::brake]);
  EXPECT_EQ(notice, "");
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(folder / "settings.json").permissions(),
            perms::owner_read | perms::owner_write);
}

TEST(Preferences, ADamagedFileIsSetAsideAndANewerOneIsLeftAlone) {
  for (const std::string name : {"settings.json", "bindings.json"}) {
    std::string notice;
    const Scratch scratch;
    const auto file = scratch.path() / name;
    write_file(file, "{\"name\": ");
    EXPECT_EQ(shell::load_preferences(scratch.path(), notice).name, "");
    EXPECT_THAT(notice, HasSubstr(name + ".damaged-1"));
    EXPECT_EQ(read_file(file.string() + ".damaged-1"), "{\"name\": ");

    write_file(file, "{\"version\": 99}");
    EXPECT_THAT(error_of([&] { shell::load_preferences(scratch.path(), notice); }),
                HasSubstr("Update Hairpin"));
    EXPECT_TRUE(std::filesystem::exists(file));
  }
}

TEST(Stage, HasTheSoundsThatItsTrackPlacesWhicheverWayItIsDriven) {
  const Scratch scratch;
  const auto with_sound = [&](const std::string& sound) {
    track::TrackFiles files = track::read_track_files(fixture("track-v1"));
    files.json.insert(
        1, R"("sounds": [{"sound": ")" + sound + R"(", "at_m": [1, 2, 3], "range_m": 77}],)");
    track::write_track_files(files, scratch.path() / "ring", true);
    return present::build_stage(track::load_track(scratch.path() / "ring"), true);
  };
  const track::SoundEmitter placed = with_sound("water")->emitters.front();
  EXPECT_EQ(std::tie(placed.sound, placed.position, placed.range),
            std::tuple(track::Ambience::water, Vec3(1, 2, 3), 77));
  EXPECT_THAT(error_of([&] { with_sound("bells"); }),
              AllOf(HasSubstr("ring/track.json"), HasSubstr("crowd, birds")));
}

}  // namespace
}  // namespace hairpin::test
