#include "client/app/preferences.hpp"

#include "core/base/files.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(Preferences, VersionOneOpensWholeAndSavesPrivately) {
  std::string notice;
  const Scratch scratch;
  const auto file = scratch.path() / "new" / "settings.json";
  app::save_preferences(app::load_preferences(fixture("settings-v1.json"), notice), file);
  const app::Preferences again = app::load_preferences(file, notice);
  EXPECT_EQ(again.name, "Zoë");
  EXPECT_EQ(again.track, "larch-valley");
  EXPECT_EQ(again.tokens.at(app::Preferences::identity(again.server, again.name, false)), "a1b2");
  EXPECT_EQ(notice, "");
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(file).permissions(), perms::owner_read | perms::owner_write);
}

TEST(Preferences, ADamagedFileIsSetAsideAndANewerOneIsLeftAlone) {
  std::string notice;
  const Scratch scratch;
  const auto file = scratch.path() / "settings.json";
  write_file(file, "{\"name\": ");
  EXPECT_EQ(app::load_preferences(file, notice).name, "");
  EXPECT_THAT(notice, HasSubstr("settings.json.damaged-1"));
  EXPECT_EQ(read_file(file.string() + ".damaged-1"), "{\"name\": ");

  write_file(file, "{\"version\": 2}");
  EXPECT_THAT(error_of([&] { app::load_preferences(file, notice); }), HasSubstr("Update Hairpin"));
  EXPECT_TRUE(std::filesystem::exists(file));
}

}  // namespace
}  // namespace hairpin::test
