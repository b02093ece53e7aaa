#include "transport/known_servers.hpp"

#include <atomic>
#include <thread>

#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "tests/support/scratch.hpp"

namespace hairpin::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

transport::PeerKey self_made_key(char letter) {
  return {"SHA256:" + std::string(43, letter), "self-signed certificate"};
}

transport::PeerKey vouched_key(char letter) {
  return {self_made_key(letter).fingerprint, ""};
}

class KnownServers : public ::testing::Test {
 protected:
  KnownServers() {
    setenv("XDG_CONFIG_HOME", folder.path().c_str(), 1);
    std::filesystem::create_directories(file.parent_path());
  }
  ~KnownServers() override { unsetenv("XDG_CONFIG_HOME"); }

  static std::string meet(const std::string& url, const transport::PeerKey& key) {
    return error_of([&] { transport::check_server_key(parse_server_url(url), key); });
  }

  const std::string accepted = "no error";
  const transport::PeerKey first = self_made_key('A');
  const transport::PeerKey second = self_made_key('B');
  Scratch folder;
  std::filesystem::path file = folder.path() / "hairpin" / "known_servers";
};

TEST_F(KnownServers, AKeyIsPinnedOnFirstUseAndAChangeIsRefusedUntilItIsTrusted) {
  EXPECT_EQ(meet("http://a.test:7350", first), accepted);
  EXPECT_EQ(meet("http://a.test:7351", second), accepted);
  for (const char* url : {"A.TEST", "http://a.test:7350/path", "https://a.test:7350"}) {
    EXPECT_EQ(meet(url, first), accepted) << url;
    EXPECT_THAT(meet(url, second), AllOf(HasSubstr("has changed"), HasSubstr(first.fingerprint),
                                         HasSubstr(":7350 " + second.fingerprint)));
  }
  transport::pin_server_key(parse_server_url("a.test"), second.fingerprint);
  EXPECT_EQ(meet("a.test", second), accepted);
  EXPECT_THAT(meet("a.test", first), HasSubstr("has changed"));
}

TEST_F(KnownServers, HttpsPinsNothingByItself) {
  EXPECT_THAT(meet("https://a.test", first), HasSubstr("not trusted: self-signed certificate"));
  EXPECT_FALSE(exists(file));
}

TEST_F(KnownServers, AServerMayGainAnAuthoritysCertificateButNotLoseIt) {
  EXPECT_EQ(meet("a.test", first), accepted);
  EXPECT_EQ(meet("a.test", vouched_key('C')), accepted);
  EXPECT_EQ(meet("a.test", vouched_key('D')), accepted);
  EXPECT_THAT(meet("a.test", first), HasSubstr("had an authority's certificate"));

  EXPECT_EQ(meet("https://b.test", vouched_key('C')), accepted);
  EXPECT_THAT(meet("http://b.test", first), HasSubstr("had an authority's certificate"));
}

TEST_F(KnownServers, ManyAtOnceLoseNoPinAndAgreeOnOneKey) {
  constexpr int count = 8;
  std::atomic<int> winners = 0;
  std::vector<std::jthread> threads;
  threads.reserve(count);
  for (int i = 0; i < count; ++i) {
    threads.emplace_back([&, i] {
      winners += meet("shared.test", self_made_key(static_cast<char>('a' + i))) == accepted ? 1 : 0;
      meet(fmt::format("own-{}.test", i), first);
    });
  }
  threads.clear();
  EXPECT_EQ(winners, 1);
  for (int i = 0; i < count; ++i) {
    EXPECT_THAT(meet(fmt::format("own-{}.test", i), second), HasSubstr("has changed"));
  }
}

TEST_F(KnownServers, AKeyThatCannotBeSavedIsRefusedUnlessAnAuthorityVouchesForIt) {
  std::filesystem::create_directory(file.string() + ".lock");
  EXPECT_THAT(meet("a.test", first), AllOf(HasSubstr("cannot be saved"), HasSubstr(file.string())));
  EXPECT_EQ(meet("a.test", vouched_key('C')), accepted);
}

TEST_F(KnownServers, AFileEditedByHandIsReadAndKeepsItsComments) {
  write_file(file, "\xEF\xBB\xBF# Mine\r\n\r\n  http://A.test:7350/\t" + first.fingerprint +
                       "=  # Ada's\r\n[::2]:1 Authority");
  EXPECT_EQ(meet("b.test", second), accepted);
  EXPECT_EQ(meet("a.test", first), accepted);
  EXPECT_THAT(meet("a.test", second), HasSubstr("has changed"));
  EXPECT_THAT(meet("[::2]:1", second), HasSubstr("has changed"));
  EXPECT_THAT(read_file(file), AllOf(HasSubstr("# Mine\n"), HasSubstr("# Ada's\n")));
}

TEST_F(KnownServers, ADamagedLineIsNamedAndNeverTakenForAFirstMeeting) {
  for (const char* line :
       {"a.test:7350", "a.test:7350 SHA256:short", "a:b authority", "version 2"}) {
    const std::string damaged = fmt::format("# Mine\n{}\n", line);
    write_file(file, damaged);
    EXPECT_THAT(meet("a.test", first), HasSubstr("known_servers, line 2: ")) << line;
    EXPECT_EQ(meet("a.test", vouched_key('C')), accepted);
    EXPECT_EQ(read_file(file), damaged);
  }
}

}  // namespace
}  // namespace hairpin::test
