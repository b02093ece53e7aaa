// Headless players, through the same sign-in, queue, packets and prediction as the game. They all
// run on one thread, because Bullet allows no more.

#include <list>
#include <map>
#include <sstream>

#include <nlohmann/json.hpp>

#include "client/api/queue_ticket.hpp"
#include "client/api/track_store.hpp"
#include "client/netcode/online_race.hpp"
#include "client/netcode/race_thread.hpp"
#include "core/ai/field.hpp"
#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "core/maths/statistics.hpp"
#include "platform/files.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/group_bot.hpp"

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

std::vector<std::string> read_tokens(const std::string& file) {
  std::istringstream text(decode_text(read_file(file)));
  std::vector<std::string> tokens;
  for (std::string token; text >> token;) {
    if (!is_hex(token, 64)) {
      throw Error("{}: token {} is not 64 hexadecimal digits.", file, tokens.size() + 1);
    }
    tokens.push_back(token);
  }
  if (tokens.empty()) {
    throw Error("{} has no tokens.", file);
  }
  return tokens;
}

/// What the AI learns of a track depends on the event and on the cars.
std::string guides_key(const race::Settings& settings) {
  std::string key = settings.event;
  for (const catalogue::CarPointer& car : settings.cars) {
    key += " " + car->hash;
  }
  return key;
}

/// One session that a bot had a seat in.
struct Stint {
  std::string race_id;
  double began_at = 0;
  int session = 0;  ///< Its index in the weekend.
  int slot = 0;
  netcode::LinkFigures link = {};
};

struct Bot {
  api::Credentials credentials;
  // Once it has joined, it has one of these two until it has no more seats to wait for.
  std::optional<api::QueueTicket> ticket;
  std::optional<GroupBot> group;
  double joined_at = 0;
  double queue_seconds = 0;
  double start_seconds = 0;
  double due_at = 0;   ///< When the bot next has anything to do.
  double poll_at = 0;  ///< When it next looks for a seat.
  std::vector<Stint> stints;
  std::optional<netcode::OnlineRace> race;
  std::optional<ai::Field> driver;

  bool racing() const { return race && race->phase() != wire::Phase::over; }
  bool waiting() const { return !racing() && (joined_at == 0 || ticket || group); }
};

class BotRunner {
 public:
  explicit BotRunner(const BotsCommand& command)
      : command_(command), gateway_(parse_server_url(command.server)) {}

  /// All bots sign in before any of them queues, so that they fill as few races as they can.
  /// With no `tokens`, each is a new guest.
  void sign_in(const std::vector<std::string>& tokens) {
    gateway_.check_compatible();
    for (int i = 1; i <= command_.count; ++i) {
      Bot& bot = bots_.emplace_back();
      const auto as_guest = [&] {
        return gateway_.sign_in_guest(fmt::format("Bot {}", i), true, true);
      };
      bot.credentials = tokens.empty() ? with_retries(as_guest) : account_with(tokens[i - 1]);
      if (!joins_group() && command_.stagger_seconds == 0) {
        open_ticket(bot);
      }
    }
    double due_at = steady_seconds();
    for (Bot& bot : bots_) {
      bot.poll_at = std::exchange(due_at, due_at + command_.stagger_seconds);
    }
  }

  void race(Output& output) {
    for (double busy_at = steady_seconds();;) {
      for (Bot& bot : bots_) {
        update(bot);
      }
      const auto waiting = std::ranges::count_if(bots_, &Bot::waiting);
      const auto racing = std::ranges::count_if(bots_, &Bot::racing);
      if (waiting + racing == 0) {
        return;
      }
      // In a group, a bot waits for the host, or for a race that it came too late for.
      const bool is_queued =
          std::ranges::any_of(bots_, [](const Bot& bot) { return bot.ticket.has_value(); });
      busy_at = racing > 0 || !is_queued ? steady_seconds() : busy_at;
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
    for (const Stint& stint : all_stints()) {
      if (!results.contains(stint.race_id)) {
        race_ids.push_back(stint.race_id);
        results[stint.race_id] = gateway_.await_results(stint.race_id);
        text += fmt::format("{}{}\n\n", results_table(results[stint.race_id]),
                            gateway_.race_url(stint.race_id));
      }
      const netcode::LinkFigures& link = stint.link;
      corrections.insert(corrections.end(), link.corrections.begin(), link.corrections.end());
      worst.longest_gap = std::max(worst.longest_gap, link.longest_gap);
      worst.longest_halt = std::max(worst.longest_halt, link.longest_halt);
      worst.most_lost = std::max(worst.most_lost, link.most_lost);
    }
    for (const Bot& bot : bots_) {
      const Stint& last = bot.stints.back();
      for (const race::Result& result : results[last.race_id]) {
        finished += result.slot == last.slot && result.finished ? 1 : 0;
      }
      waits.push_back(bot.queue_seconds);
      starts.push_back(bot.start_seconds);
      bytes_per_second += static_cast<double>(last.link.bytes_received) /
                          std::max(last.link.last_snapshot_at - last.link.first_snapshot_at, 1.0) /
                          command_.count;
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
    std::map<std::string, ai::Guides> guides;  ///< By `guides_key`.
  };

  /// A person's account is refused, since its laps would rank.
  api::Credentials account_with(const std::string& token) const {
    const Json answer = with_retries([&] { return gateway_.call("GET", "/api/v1/me", token, {}); });
    const JsonView account(answer, "The server's answer");
    if (!account["bot"].boolean()) {
      throw Error("{} is not a bot's account. Make one with \"bot\": true.",
                  account["name"].text());
    }
    return {account["name"].text(), token};
  }

  bool joins_group() const { return command_.quick || !command_.room.empty(); }

  /// In the order that their races were first driven in.
  std::vector<Stint> all_stints() const {
    std::vector<Stint> stints;
    for (const Bot& bot : bots_) {
      stints.insert(stints.end(), bot.stints.begin(), bot.stints.end());
    }
    std::ranges::stable_sort(stints, {}, &Stint::began_at);
    return stints;
  }

  void open_ticket(Bot& bot) {
    with_retries([&] { bot.ticket.emplace(gateway_, bot.credentials.token); });
  }

  void join(Bot& bot) {
    bot.joined_at = steady_seconds();
    if (joins_group()) {
      bot.group.emplace(gateway_, bot.credentials, command_.room, command_.region);
      return;
    }
    if (!bot.ticket) {
      open_ticket(bot);
    }
    bot.ticket->join({command_.track,
                      command_.mode,
                      command_.laps,
                      command_.grid,
                      command_.region,
                      {},
                      command_.event});
  }

  void update(Bot& bot) {
    if (bot.racing() && steady_seconds() >= bot.due_at) {
      bot.due_at = bot.race->update(steady_seconds(), [&](const race::Race& race, int seat) {
        return bot.driver->drive(race, seat);
      });
      if (bot.start_seconds == 0 && bot.race->race().started()) {
        bot.start_seconds = steady_seconds() - bot.joined_at;
      }
      if (!bot.racing()) {
        bot.stints.back().link = bot.race->figures();
      }
    }
    if (steady_seconds() >= bot.poll_at) {
      bot.poll_at = steady_seconds() + 0.02;
      bot.joined_at == 0 ? join(bot) : look_for_seat(bot);
    }
  }

  void look_for_seat(Bot& bot) {
    if (const auto match = bot.ticket ? bot.ticket->poll({}) : std::nullopt) {
      bot.ticket.reset();
      take_seat(bot, *match, 0);
    } else if (const auto seat = bot.group ? bot.group->poll() : std::nullopt) {
      take_seat(bot, *seat, bot.group->session());
    } else if (bot.group && bot.group->is_done()) {
      bot.group->leave();
      bot.group.reset();
    }
  }

  void take_seat(Bot& bot, const api::Match& match, int session) {
    if (bot.stints.empty()) {
      bot.queue_seconds = steady_seconds() - bot.joined_at;
    } else if (bot.stints.back().session == session) {
      bot.stints.pop_back();  // The session has been restarted, so that race left no result.
    } else {
      bot.stints.back().link = bot.race->figures();
    }
    bot.stints.push_back(
        {match.race_id, steady_seconds(), session, match.settings.slot_of(match.seat)});
    KnownTrack& known = tracks_[match.settings.track_hash];
    if (!known.track) {
      known.track = with_retries([&] {
                      return api::obtain_track(gateway_, match.settings.track_name,
                                               match.settings.track_hash);
                    }).track;
    }
    ai::Guides& guides = known.guides[guides_key(match.settings)];
    if (guides.empty()) {
      guides = ai::make_guides(*known.track, match.settings, ai::user_line_cache());
    }
    const netcode::NetworkFaults faults{command_.latency_ms / 1000, command_.jitter_ms / 1000,
                                        command_.loss_percent / 100};
    bot.driver.reset();
    // A simulated poor link needs the real clock.
    const bool hurry = !command_.light && faults.round_trip + faults.jitter + faults.loss == 0;
    bot.race.emplace(known.track, match,
                     netcode::OnlineOptions{faults, ++seated_, !command_.light, hurry});
    bot.driver.emplace(bot.race->race(), guides);
  }

  const BotsCommand& command_;
  api::Gateway gateway_;
  std::list<Bot> bots_;
  std::map<std::string, KnownTrack> tracks_;  ///< Keyed by the track's hash.
  std::uint64_t seated_ = 0;
};

}  // namespace

void bots(const BotsCommand& command, Output& output) {
  BotsCommand counted = command;
  std::vector<std::string> tokens;
  if (!command.tokens_file.empty()) {
    tokens = read_tokens(command.tokens_file);
    counted.count = static_cast<int>(tokens.size());
  }
  BotRunner runner(counted);
  runner.sign_in(tokens);
  runner.race(output);
  runner.report(output);
}

}  // namespace hairpin::cli
