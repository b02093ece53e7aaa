#include "services/race_instance/simulation_thread.hpp"

#include <future>
#include <thread>

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

#include "services/common/worker.hpp"
#include "services/race_instance/load_meter.hpp"
#include "services/race_instance/udp_port.hpp"

namespace hairpin::race_instance {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::nanoseconds tick_length{1'000'000'000 / physics::ticks_per_second};
/// After a longer stall the lost time is let go, since racing to catch up would be undrivable.
constexpr std::chrono::nanoseconds longest_catch_up = 250ms;
/// However much is waiting, the socket is read for no longer than this before a tick.
constexpr std::chrono::nanoseconds longest_read = 1ms;
constexpr std::chrono::nanoseconds shortest_nap = 250us;
constexpr std::chrono::nanoseconds longest_nap_in_a_hurry = 1ms;

}  // namespace

class SimulationThread::Loop {
 public:
  Loop(const Address& address, bool fast)
      : fast_clock(fast),
        port(io, address),
        host([this](const Peer& to, ByteView packet) { port.send(to, packet); }, compressor) {
    wake_at(due_);
    thread_ = std::thread([this] { io.run(); });
  }

  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;

  ~Loop() {
    io.stop();
    thread_.join();
  }

  void copy_figures() {
    races_running = host.races_running();
    load = meter_.load_of(host);
    figures.races_open = host.races_open();
    figures.clients = host.traffic().clients;
    figures.packets_expected = host.traffic().packets_expected;
    figures.packets_received = host.traffic().packets_received;
  }

  const bool fast_clock;
  asio::io_context io{1};
  UdpPort port;
  ReplayCompressor compressor;
  RaceHost host;
  Figures figures;
  std::atomic<int> races_running = 0;
  std::atomic<std::int64_t> packets_refused = 0;
  std::atomic<double> load = 0;
  services::Histogram tick_times{{0.00025, 0.0005, 0.001, 0.0015, 0.002, 0.003, 0.004, 0.005, 0.006,
                                  0.007, 0.008, 0.012, 0.0167, 0.033, 0.1}};

 private:
  void wake_at(Clock::time_point when) {
    timer_.expires_at(when);
    timer_.async_wait([this](boost::system::error_code) {
      const Clock::time_point now = Clock::now();
      read_until(now >= due_ ? now + longest_read : std::min(now + longest_read, due_));
      if (Clock::now() >= due_) {
        tick();
      }
      if (fast_clock && figures.clients > 0) {
        host.hurry();
        nap_ = std::min(nap_, longest_nap_in_a_hurry);
      }
      port.flush();
      wake_at(std::min(Clock::now() + nap_, due_));
    });
  }

  /// Reads the socket, and adjusts the sleep between reads. Inputs matter only at a tick, and
  /// waking costs more than reading, so the sleep is as long as it can be without the system's
  /// buffer overflowing.
  void read_until(Clock::time_point deadline) {
    int count = 0;
    for (bool more = true; more;) {
      const int batch = port.receive(handle_);
      count += batch;
      more = batch == UdpPort::batch_size && Clock::now() < deadline;
    }
    if (count > 2 * UdpPort::batch_size) {
      nap_ = std::max(nap_ / 2, shortest_nap);
    } else if (count < UdpPort::batch_size / 2) {
      nap_ = std::min(nap_ + nap_ / 4, tick_length);
    }
  }

  void tick() {
    const Clock::time_point start = Clock::now();
    host.tick();
    port.flush();
    const Clock::time_point end = Clock::now();
    meter_.note_tick(std::chrono::duration<double>(end - start) / tick_length);
    copy_figures();
    tick_times.observe(std::chrono::duration<double>(end - due_).count());
    due_ = std::max(due_ + tick_length, end - longest_catch_up);
  }

  const std::function<void(const Peer&, ByteView)> handle_ = [this](const Peer& from,
                                                                    ByteView packet) {
    if (!host.receive(from, packet)) {
      ++packets_refused;
    }
  };
  const services::Worker compressing_{"Compressing replays", 50ms, [this] { compressor.work(); }};
  LoadMeter meter_;
  asio::steady_timer timer_{io};
  Clock::time_point due_ = Clock::now();
  std::chrono::nanoseconds nap_ = tick_length;
  std::thread thread_;
};

SimulationThread::SimulationThread(const Address& address, bool fast_clock)
    : loop_(std::make_unique<Loop>(address, fast_clock)) {}

SimulationThread::~SimulationThread() = default;

void SimulationThread::call(const std::function<void(RaceHost&)>& task) {
  const auto packaged = std::make_shared<std::packaged_task<void()>>([&] {
    task(loop_->host);
    loop_->copy_figures();
  });
  std::future<void> done = packaged->get_future();
  asio::post(loop_->io, [packaged] { (*packaged)(); });
  done.get();
}

int SimulationThread::port() const {
  return loop_->port.port();
}

int SimulationThread::races_running() const {
  return loop_->races_running;
}

const SimulationThread::Figures& SimulationThread::figures() const {
  return loop_->figures;
}

bool SimulationThread::has_fast_clock() const {
  return loop_->fast_clock;
}

double SimulationThread::load() const {
  return loop_->load;
}

const services::Histogram& SimulationThread::tick_times() const {
  return loop_->tick_times;
}

std::int64_t SimulationThread::packets_refused() const {
  return loop_->packets_refused;
}

}  // namespace hairpin::race_instance
