#include <set>
#include <thread>

#include "services/common/refusal.hpp"
#include "services/lobby/names.hpp"
#include "services/lobby/players.hpp"
#include "services/lobby/sign_ins.hpp"
#include "tests/support/stores.hpp"

namespace hairpin::test {
namespace {

class Accounts : public WithStores {
 protected:
  v1::SignInGuestResponse guest(const std::string& name, bool number_if_taken = false) {
    v1::SignInGuestRequest request;
    request.set_name(name);
    request.set_number_if_taken(number_if_taken);
    return sign_ins.sign_in_guest(request);
  }

  lobby::SignIns sign_ins{database, std::chrono::days(10)};
};

TEST_F(Accounts, NamesAreUniqueWhateverTheirCaseOrFormInAnyScript) {
  for (const auto& [first, again] :
       std::vector<std::pair<std::string, std::string>>{{"Zoë", "ZOË"},
                                                        {"Émile", "e\u0301mile"},
                                                        {"Straße", "STRASSE"},
                                                        {"Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"},
                                                        {"Жанна", "жанна"},
                                                        {"Ken", "Ｋｅｎ"},
                                                        {"李 明", "李\u3000 明"},
                                                        {"Max", "M\u200Bax\u00A0"}}) {
    EXPECT_EQ(guest(first).player().name(), first);
    EXPECT_THAT(error_of([&, name = again] { guest(name); }), HasSubstr("is taken")) << again;
    EXPECT_EQ(lobby::find_player(database, again).player().name(), first);
  }
  EXPECT_EQ(guest("Zoe").player().name(), "Zoe");
  for (const char* blank : {"\u200B", "..", "\u3000"}) {
    EXPECT_THAT(error_of([&] { guest(blank); }), HasSubstr("character that shows"));
  }
  EXPECT_EQ(lobby::numbered_name("李明李明李明李明李明李明李明李明李明李明李明李明", 123),
            "李明李明李明李明李明李明李明李明李明李 #123");
}

TEST_F(Accounts, OfManyWhoAskForOneNameAtOnceOneGetsIt) {
  std::vector<std::string> names(12);
  {
    std::vector<std::jthread> threads;
    threads.reserve(names.size());
    for (std::string& name : names) {
      threads.emplace_back([&] { name = guest("Ada", true).player().name(); });
    }
  }
  EXPECT_EQ(std::ranges::count(names, "Ada"), 1);
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size());
}

TEST_F(Accounts, ATokenLivesOnWhileItIsUsedAndExpiresWhenItIsNot) {
  const std::string token = guest("Ada").token();
  const auto pass_days = [&](int days) {
    database.query("UPDATE sign_ins SET expires_at = expires_at - make_interval(days => $1)", days);
  };
  for (int use = 0; use < 3; ++use) {
    pass_days(9);
    EXPECT_EQ(sign_ins.authenticate(token).player().name(), "Ada");
  }
  pass_days(10);
  EXPECT_THAT(error_of([&] { sign_ins.authenticate(token); }), HasSubstr("expired"));
  sign_ins.forget_expired();
  EXPECT_THAT(database.query("SELECT FROM sign_ins"), IsEmpty());
}

TEST_F(Accounts, APasswordIsKeptOnlyAsAnArgon2idHash) {
  v1::SetPasswordRequest request;
  *request.mutable_session()->mutable_player() = guest("Ada").player();
  request.set_password("correct horse");
  sign_ins.set_password(request);
  const std::string row = database.query("SELECT players::text FROM players").front().text(0);
  EXPECT_THAT(row, AllOf(HasSubstr("$argon2id$"), testing::Not(HasSubstr("horse"))));
}

TEST_F(Accounts, ADeletionIsAnnouncedUntilItHasBeenHeardAndThenLeavesNothing) {
  const std::string id = guest("Ada").player().id();
  lobby::delete_player(database, id);
  EXPECT_NE(guest("Ada").player().id(), id);
  EXPECT_THROW(lobby::announce_changes(database, [](const auto&) { throw Error("away"); }), Error);
  std::vector<std::string> heard;
  for (int round = 0; round < 2; ++round) {
    lobby::announce_changes(database, [&](const v1::UpdatePlayerRequest& news) {
      heard.push_back(news.deleted() ? news.player_id() : "");
    });
  }
  EXPECT_THAT(heard, ElementsAre(id));
  EXPECT_THAT(database.query("SELECT FROM players WHERE id = $1", id), IsEmpty());
}

}  // namespace
}  // namespace hairpin::test
