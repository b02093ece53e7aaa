#include "services/leaderboard/medal_service.hpp"

#include <atomic>
#include <thread>

#include <hairpin/v1/medals.grpc.pb.h>

#include "services/common/clock.hpp"
#include "services/leaderboard/daily.hpp"
#include "services/leaderboard/medal_progress.hpp"
#include "services/leaderboard/medals.hpp"
#include "services/leaderboard/read_queue.hpp"

namespace hairpin::leaderboard {
namespace {

class MedalService : public v1::Medals::Service {
 public:
  MedalService(services::RpcGuard guard, services::Database& database)
      : guard_(std::move(guard)), database_(database) {}

 private:
  HAIRPIN_RPC(GetMedals) { return read_medals(database_, request); }

  HAIRPIN_RPC(GetMedalGhost) {
    v1::GetMedalGhostResponse response;
    response.set_replay(await_medals<std::string>(awaiting_ghosts_, [&] {
      const auto turn = ghosts_.wait_for_turn();
      return medal_ghost(database_, request);
    }));
    return response;
  }

  HAIRPIN_RPC(GetMedalProgress) {
    return read_medal_progress(database_, request.player_id(), today());
  }

  HAIRPIN_RPC(GetDaily) {
    return await_medals<v1::GetDailyResponse>(
        awaiting_daily_, [&] { return read_daily(database_, request, today()); });
  }

  HAIRPIN_RPC(ListPastDailies) { return list_past_dailies(database_, request, today()); }

  static int today() { return day_at(services::unix_milliseconds()); }

  /// Calls `read` until it has an answer. Only a few callers may wait, since each of them holds one
  /// of a gateway's workers.
  template <class Answer>
  static Answer await_medals(std::atomic<int>& waiting,
                             const std::function<std::optional<Answer>()>& read) {
    using namespace std::chrono_literals;
    constexpr int most_waiting = 3;
    std::optional<Answer> answer = read();
    if (!answer) {
      const bool may_wait = ++waiting <= most_waiting;
      const std::shared_ptr<void> leave(nullptr, [&](void*) { --waiting; });
      // The game gives up on a call after 15 s.
      const auto deadline = std::chrono::steady_clock::now() + 13s;
      while (!answer && may_wait && std::chrono::steady_clock::now() < deadline &&
             !services::RpcGuard::caller_has_gone()) {
        std::this_thread::sleep_for(200ms);
        answer = read();
      }
    }
    if (!answer) {
      throw services::Refusal(services::Reason::full,
                              "The AI is still driving the medals' laps. Try again shortly.");
    }
    return std::move(*answer);
  }

  services::RpcGuard guard_;
  services::Database& database_;
  ReadQueue ghosts_;
  std::atomic<int> awaiting_ghosts_ = 0;
  std::atomic<int> awaiting_daily_ = 0;
};

}  // namespace

std::unique_ptr<grpc::Service> make_medal_service(services::RpcGuard guard,
                                                  services::Database& database) {
  return std::make_unique<MedalService>(std::move(guard), database);
}

}  // namespace hairpin::leaderboard
