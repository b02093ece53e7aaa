// Headless players, through the same sign-in, queue, packets and prediction as the game. They all
// run on one thread, because Bullet allows no more.

#include <list>
#include <map>

#include <nlohmann/json.hpp>

#include "client/api/queue_ticket.hpp"
#include "client/api/track_store.hpp"
#include "client/netcode/online_race.hpp"
#include "client/netcode/race_thread.hpp"
#include "core/ai/field.hpp"
#include "core/maths/statistics.hpp"
#include "tools/cli/commands.hpp"

namespace hairpin::cli {
namespace {

using netcode::steady_seconds;

/// If none of our races runs or starts for this long, the server has no instance to give.
constexpr double longest_idle_wait = 60;  // s

/// Retries the call through a restart of part of the server, but not after a refusal.
auto with_retries(const auto& call) {
  for (const double began = steady_seconds();;
       std::this_thread::sleep_for(std::chrono::milliseconds(250))) {
    try {
      return call();
    } catch (const Error& error) {
      const auto* refused = dynamic_cast<const api::Refused*>(&error);
      if ((refused != nullptr && refused->status() < 500) || steady_seconds() > began + 30) {
        throw;
      }
    }
  }
}

struct Bot {
  std::optional<api::QueueTicket> ticket;
  double joined_at = 0;
  double queue_seconds = 0;
  double start_seconds = 0;
  double due_at = 0;  ///< When the bot next has anything to do.
  std::string race_id;
  int seat = 0;
  std::optional<netcode::OnlineRace> race;
  std::optional<ai::Field> driver;

  bool racing() const { return race && race->phase() != wire::Phase::over; }
};

class BotRunner {
 public:
  explicit BotRunner(const BotsCommand& command)
      : command_(command), gateway_(parse_server_url(command.server)) {}

  /// All bots sign in before any of them queues, so that they fill as few races as they can.
  void join() {
    gateway_.check_compatible();
    for (int i = 1; i <= command_.count; ++i) {
      const std::string token =
          with_retries([&] {
            return gateway_.sign_in_guest(fmt::format("Bot {}", i), true, true);
          }).token;
      with_retries([&, &bot = bots_.emplace_back()] { bot.ticket.emplace(gateway_, token); });
    }
    for (Bot& bot : bots_) {
      bot.joined_at = steady_seconds();
      bot.ticket->join({command_.track,
                        command_.mode,
                        command_.laps,
                        command_.grid,
                        command_.region,
                        {},
                        command_.event});
    }
  }

  void race(Output& output) {
    for (double busy_at = steady_seconds();;) {
      for (Bot& bot : bots_) {
        update(bot);
      }
      const auto waiting = std::ranges::count_if(bots_, [](const Bot& bot) { return !bot.race; });
      const auto racing = std::ranges::count_if(bots_, &Bot::racing);
      if (waiting + racing == 0) {
        return;
      }
      busy_at = racing > 0 ? steady_seconds() : busy_at;
      if (steady_seconds() - busy_at > longest_idle_wait) {
        throw Error("No race began within {:.0f} s. The server has no race instance free.",
                    longest_idle_wait);
      }
      output.progress(fmt::format("Bots queueing: {}, racing: {}, done: {}.", waiting, racing,
                                  command_.count - waiting - racing));
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
  }

  void report(Output& output) const {
    std::vector<std::string> race_ids;
    std::map<std::string, std::vector<race::Result>> results;
    std::string text;
    int finished = 0;
    std::vector<double> waits;
    std::vector<double> starts;
    std::vector<float> corrections;
    double bytes_per_second = 0;
    netcode::LinkFigures worst;
    for (const Bot& bot : bots_) {
      if (!results.contains(bot.race_id)) {
        race_ids.push_back(bot.race_id);
        results[bot.race_id] = gateway_.await_results(bot.race_id);
        text += fmt::format("{}{}\n\n", results_table(results[bot.race_id]),
                            gateway_.race_url(bot.race_id));
      }
      for (const race::Result& result : results[bot.race_id]) {
        finished += result.racer == bot.seat && result.finished ? 1 : 0;
      }
      const netcode::LinkFigures& link = bot.race->figures();
      waits.push_back(bot.queue_seconds);
      starts.push_back(bot.start_seconds);
      corrections.insert(corrections.end(), link.corrections.begin(), link.corrections.end());
      bytes_per_second += static_cast<double>(link.bytes_received) /
                          std::max(link.last_snapshot_at - link.first_snapshot_at, 1.0) /
                          command_.count;
      worst.longest_gap = std::max(worst.longest_gap, link.longest_gap);
      worst.longest_halt = std::max(worst.longest_halt, link.longest_halt);
      worst.most_lost = std::max(worst.most_lost, link.most_lost);
    }
    output.result({{"races", race_ids},
                   {"finished", finished},
                   {"queue_seconds_p99", percentile(waits, 0.99)},
                   {"start_seconds_p99", percentile(starts, 0.99)},
                   {"down_bytes_per_second", bytes_per_second},
                   {"correction_m_p99", percentile(corrections, 0.99)},
                   {"longest_gap_s", worst.longest_gap},
                   {"longest_halt_s", worst.longest_halt},
                   {"race_seconds_lost", worst.most_lost}},
                  text + fmt::format("Bots that finished: {} of {}.\n", finished, command_.count));
  }

 private:
  struct KnownTrack {
    std::shared_ptr<const track::Track> track;
    ai::Guides guides;
  };

  void update(Bot& bot) {
    if (steady_seconds() < bot.due_at) {
      return;
    }
    if (bot.racing()) {
      bot.due_at = bot.race->update(steady_seconds(), [&](const race::Race& race, int seat) {
        return bot.driver->drive(race, seat);
      });
      if (bot.start_seconds == 0 && bot.race->race().started()) {
        bot.start_seconds = steady_seconds() - bot.joined_at;
      }
    } else if (const auto match = bot.ticket ? bot.ticket->poll({}) : std::nullopt) {
      bot.queue_seconds = steady_seconds() - bot.joined_at;
      bot.ticket.reset();
      take_seat(bot, *match);
    } else {
      bot.due_at = steady_seconds() + 0.02;
    }
  }

  void take_seat(Bot& bot, const api::Match& match) {
    KnownTrack& known = tracks_[match.settings.track_hash];
    if (!known.track) {
      known.track = with_retries([&] {
                      return api::obtain_track(gateway_, match.settings.track_name,
                                               match.settings.track_hash);
                    }).track;
      known.guides = ai::make_guides(*known.track, match.settings, ai::user_line_cache());
    }
    const netcode::NetworkFaults faults{command_.latency_ms / 1000, command_.jitter_ms / 1000,
                                        command_.loss_percent / 100};
    bot.race_id = match.race_id;
    bot.seat = match.seat;
    // A simulated poor link needs the real clock.
    const bool hurry = !command_.light && faults.round_trip + faults.jitter + faults.loss == 0;
    bot.race.emplace(known.track, match,
                     netcode::OnlineOptions{faults, ++seated_, !command_.light, hurry});
    bot.driver.emplace(bot.race->race(), known.guides);
  }

  const BotsCommand& command_;
  api::Gateway gateway_;
  std::list<Bot> bots_;
  std::map<std::string, KnownTrack> tracks_;  ///< Keyed by the track's hash.
  std::uint64_t seated_ = 0;
};

}  // namespace

void bots(const BotsCommand& command, Output& output) {
  BotRunner runner(command);
  runner.join();
  runner.race(output);
  runner.report(output);
}

}  // namespace hairpin::cli
