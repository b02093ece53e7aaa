#include <cstdlib>
#include <new>

#include "tests/services/race_instance/simulated_race.hpp"
#include "tests/support/testing.hpp"

namespace {

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): `new` has nowhere else to look.
thread_local bool counting_allocations = false;
thread_local int allocations = 0;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace

// For the whole of this test program. Bullet has its own allocator, which is not counted.
void* operator new(std::size_t size) {
  allocations += counting_allocations ? 1 : 0;
  void* memory = std::malloc(std::max<std::size_t>(size, 1));
  if (memory == nullptr) {
    throw std::bad_alloc();
  }
  return memory;
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace hairpin::test {
namespace {

TEST(RaceHost, ASteadyTickAllocatesNothing) {
  SimulatedRace race(4, 12, 3);
  race.in_host = [](bool inside) { counting_allocations = inside; };
  for (int seat = 12; seat < 16; ++seat) {
    race.join(seat, {0.1, 0.03, 0.05, 0.02, 0.02});
  }
  race.admit("somebody");
  race.run(2);
  EXPECT_GT(std::exchange(allocations, 0), 0) << "Handshakes do, so the count works.";
  race.run(45);  // The start, laps, and nine segments of replay.
  EXPECT_EQ(allocations, 0);
}

}  // namespace
}  // namespace hairpin::test
