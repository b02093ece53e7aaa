#include <nlohmann/json.hpp>

#include "core/bodies/car/measure.hpp"
#include "core/catalogue/catalogue.hpp"
#include "tools/cli/cars.hpp"
#include "tools/cli/commands.hpp"

namespace hairpin::cli {

void car_measure(const std::string& car, Output& output) {
  const catalogue::CarPointer loaded = catalogue::load_car(car);
  const car::Performance performance = car::measure(wheeled_settings(*loaded));
  const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
  Json envelope;
  std::string text = fmt::format("{}\n km/h  Lateral g  Accelerate g  Brake g\n", loaded->title);
  for (const car::Limits& row : performance.envelope) {
    envelope.push_back({{"speed", rounded(row.speed)},
                        {"lateral", rounded(row.lateral)},
                        {"accelerate", rounded(row.accelerate)},
                        {"brake", rounded(row.brake)}});
    if (envelope.size() % 4 == 0 || envelope.size() == performance.envelope.size()) {
      text += fmt::format("{:5.0f}  {:9.2f}  {:12.2f}  {:7.2f}\n", row.speed / kmh(1),
                          row.lateral / gravity, row.accelerate / gravity, row.brake / gravity);
    }
  }
  if (performance.zero_to_100_seconds > 0) {
    text += fmt::format("0 to 100 km/h in {:.2f} s, and back to 0 in {:.1f} m.\n",
                        performance.zero_to_100_seconds, performance.braking_100_metres);
  }
  output.result({{"envelope", envelope},
                 {"zero_to_100_s", rounded(performance.zero_to_100_seconds)},
                 {"braking_100_m", rounded(performance.braking_100_metres)}},
                text);
}

}  // namespace hairpin::cli
