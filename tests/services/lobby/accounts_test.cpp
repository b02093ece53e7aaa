#include <set>
#include <thread>

#include <hairpin/v1/lobby.grpc.pb.h>

#include "services/common/refusal.hpp"
#include "services/lobby/lobby_services.hpp"
#include "services/lobby/names.hpp"
#include "services/lobby/players.hpp"
#include "services/lobby/sign_ins.hpp"
#include "tests/support/stores.hpp"
#include "tools/stack/ports.hpp"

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

TEST_F(Accounts, AGuestWhoseTokenHasExpiredGivesUpTheNameAndKeepsTheirRecordUnderANumber) {
  const std::string expired = guest("Ada").player().id();
  guest("Banned");
  v1::SetPasswordRequest password;
  *password.mutable_session()->mutable_player() = guest("Member").player();
  password.set_password("correct horse");
  sign_ins.set_password(password);
  database.query("UPDATE players SET ban_reason = '' WHERE name = 'Banned'");
  database.query("UPDATE sign_ins SET expires_at = now()");

  EXPECT_THAT(error_of([&] { guest("Member"); }), HasSubstr("is taken"));
  const v1::SignInGuestResponse newcomer = guest("ADA", true);
  EXPECT_EQ(newcomer.player().name(), "ADA");
  EXPECT_EQ(lobby::find_player(database, "Ada").player().id(), newcomer.player().id());
  std::vector<v1::UpdatePlayerRequest> heard;
  lobby::announce_changes(database, [&](const auto& news) { heard.push_back(news); });
  ASSERT_EQ(heard.size(), 1);
  EXPECT_FALSE(heard[0].deleted());
  EXPECT_THAT(heard[0].name(), testing::StartsWith("Ada #"));
  EXPECT_EQ(lobby::find_player(database, heard[0].name()).player().id(), expired);

  v1::RenameRequest rename;
  rename.set_player_id(newcomer.player().id());
  rename.set_name("Banned");
  lobby::rename_player(database, rename);
  EXPECT_EQ(sign_ins.authenticate(newcomer.token()).player().name(), "Banned");
}

TEST_F(Accounts, ABanStandsThoughThePlayerCannotBeExpelledAndTheOperatorIsTold) {
  const std::string token = guest("Lout").token();
  const auto unused_address = [&] {
    return fmt::format("127.0.0.1:{}", stack::pick_port("127.0.0.1", stack::Protocol::tcp));
  };
  services::Redis away("redis://" + unused_address());
  const std::string address = unused_address();
  const services::RpcClient<v1::Matchmaking> matchmaking("Matchmaking", address, "secret");
  const services::RpcClient<v1::Leaderboard> leaderboard("The leaderboard", "127.0.0.1:0", "");
  lobby::RpcBackend backend(matchmaking, leaderboard);
  lobby::Groups groups(away, backend);
  const lobby::Lobby parts{database, away, sign_ins, groups, [] {}};
  const auto service = lobby::make_lobby_service(services::RpcGuard("secret"), parts);
  const services::RpcServer server(address, *service);

  const services::RpcClient<v1::Lobby> client("The lobby", address, "secret");
  v1::SetBanRequest ban;
  ban.set_name("Lout");
  ban.set_banned(true);
  EXPECT_THAT(error_of([&] { client.call(&v1::Lobby::Stub::SetBan, ban); }),
              HasSubstr("Run the ban again"));
  EXPECT_THAT(error_of([&] { sign_ins.authenticate(token); }), HasSubstr("banned"));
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
