#include "services/race_instance/simulation_thread.hpp"

#include <future>
#include <thread>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace hairpin::race_instance {
namespace {

namespace asio = boost::asio;
using asio::ip::udp;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::nanoseconds tick_length{1'000'000'000 / sim::ticks_per_second};
/// After a longer stall the lost time is let go, since racing to catch up would be undrivable.
constexpr std::chrono::milliseconds longest_catch_up{250};
/// So that a flood can delay a tick, but never stop it.
constexpr int most_packets_in_a_tick = 8192;

Peer peer_of(const udp::endpoint& endpoint) {
  const asio::ip::address address = endpoint.address();
  return {
      (address.is_v4() ? make_address_v6(asio::ip::v4_mapped, address.to_v4()) : address.to_v6())
          .to_bytes(),
      endpoint.port()};
}

}  // namespace

class SimulationThread::Loop {
 public:
  explicit Loop(const Address& address)
      : host([this](const Peer& to, ByteView packet) { send(to, packet); }) {
    try {
      socket_ = udp::socket(io, udp::resolver(io)
                                    .resolve(address.host, std::to_string(address.port))
                                    .begin()
                                    ->endpoint());
      socket_.non_blocking(true);
      socket_.set_option(udp::socket::receive_buffer_size(4 << 20));
      local = socket_.local_endpoint();
    } catch (const boost::system::system_error& error) {
      throw Error("Cannot listen on UDP {}: {}.", address.text(), error.code().message());
    }
    schedule(Clock::now());
    thread_ = std::thread([this] { io.run(); });
  }

  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;

  ~Loop() {
    io.stop();
    thread_.join();
  }

  asio::io_context io{1};
  RaceHost host;
  udp::endpoint local;
  std::atomic<int> races_running = 0;
  std::atomic<std::int64_t> packets_refused = 0;

 private:
  void schedule(Clock::time_point due) {
    timer_.expires_at(due);
    timer_.async_wait([this, due](boost::system::error_code) {
      receive_waiting();
      host.tick();
      races_running = host.races_running();
      schedule(std::max(due + tick_length, Clock::now() - longest_catch_up));
    });
  }

  /// Inputs matter only at a tick, so the socket is read then, and the thread sleeps between.
  void receive_waiting() {
    std::array<char, wire::max_packet_bytes + 1> buffer{};
    udp::endpoint from;
    for (int count = 0; count < most_packets_in_a_tick; ++count) {
      boost::system::error_code fault;
      const std::size_t size = socket_.receive_from(asio::buffer(buffer), from, 0, fault);
      if (fault == asio::error::would_block) {
        return;
      }
      if (!fault && !host.receive(peer_of(from), {buffer.data(), size})) {
        ++packets_refused;
      }
    }
  }

  void send(const Peer& to, ByteView packet) {
    const asio::ip::address_v6 wide(to.address);
    const asio::ip::address address =
        local.address().is_v4() ? asio::ip::address(make_address_v4(asio::ip::v4_mapped, wide))
                                : wide;
    boost::system::error_code dropped;
    socket_.send_to(asio::buffer(packet.data(), packet.size()), {address, to.port}, 0, dropped);
  }

  udp::socket socket_{io};
  asio::steady_timer timer_{io};
  std::thread thread_;
};

SimulationThread::SimulationThread(const Address& address)
    : loop_(std::make_unique<Loop>(address)) {}

SimulationThread::~SimulationThread() = default;

void SimulationThread::call(const std::function<void(RaceHost&)>& task) {
  const auto packaged = std::make_shared<std::packaged_task<void()>>([&] {
    task(loop_->host);
    loop_->races_running = loop_->host.races_running();
  });
  std::future<void> done = packaged->get_future();
  asio::post(loop_->io, [packaged] { (*packaged)(); });
  done.get();
}

int SimulationThread::port() const {
  return loop_->local.port();
}

int SimulationThread::races_running() const {
  return loop_->races_running;
}

std::int64_t SimulationThread::packets_refused() const {
  return loop_->packets_refused;
}

}  // namespace hairpin::race_instance
