#include "core/base/slug.hpp"

#include <set>

#include "core/base/text.hpp"
#include "core/maths/random.hpp"
#include "core/track/prop_model.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(Slug, KeepsLettersOfAnyScriptInOneForm) {
  EXPECT_EQ(slug_of("Москва"), "москва");
  EXPECT_EQ(slug_of("  Côte d'Azur! "), "côte-d-azur");
  EXPECT_EQ(slug_of("CO\u0302TE"), "côte");
  EXPECT_EQ(slug_of("鈴鹿 ２"), "鈴鹿-2");
  EXPECT_EQ(slug_of("दिल्ली"), "दिल्ली");
  EXPECT_EQ(slug_of("../My_Track.v2"), "my-track-v2");
  EXPECT_EQ(slug_of("★ ★"), "");
  EXPECT_EQ(slug_of("\xFF"), "");
  EXPECT_EQ(slug_of("яя яя", 3), "яя");
}

TEST(Slug, OfAnyTextIsShortPrintableAndItsOwnSlug) {
  Random random(1);
  for (int trial = 0; trial < 5000; ++trial) {
    std::string utf16 = "\xFF\xFE";
    for (int count = random.below(60); count > 0; --count) {
      const int code = random.below(trial % 2 == 0 ? 0x400 : 0x3400);
      utf16 += {static_cast<char>(code % 256), static_cast<char>(code / 256)};
    }
    const std::string name = decode_text(utf16);
    const std::string slug = slug_of(name);
    ASSERT_EQ(slug_of(slug), slug);
    ASSERT_TRUE(is_printable(slug) && count_characters(slug) <= max_slug_characters);
    ASSERT_EQ(slug.find_first_of("/\\. %"), std::string::npos);
    ASSERT_TRUE(track::is_model_path(track::model_path_for(name))) << name;
  }
}

TEST(Slug, ModelsWithDifferentNamesGetDifferentFiles) {
  const std::string start(40, 'a');
  const std::vector<std::string> names{"Ёлка", "Сосна", "★",         "☆",        "",
                                       "C",    "C++",   start + "1", start + "2"};
  std::set<std::string> paths;
  std::ranges::transform(names, std::inserter(paths, paths.end()), track::model_path_for);
  EXPECT_EQ(paths.size(), names.size());
  EXPECT_EQ(track::model_path_for("Ёлка"), "models/ёлка.mesh");
  EXPECT_EQ(track::model_path_for("Tyre_Wall 2"), "models/tyre-wall-2.mesh");
  for (const char* path : {"models/model.mesh", "models/c-te.mesh"}) {
    EXPECT_TRUE(track::is_model_path(path));
  }
  for (const char* path : {"models/.mesh", "models/../a.mesh", "models/A.mesh", "a", "a.mesh"}) {
    EXPECT_FALSE(track::is_model_path(path)) << path;
  }
}

}  // namespace
}  // namespace hairpin::test
