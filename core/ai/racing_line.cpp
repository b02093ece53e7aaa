#include "core/ai/racing_line.hpp"

#include <Eigen/SparseCholesky>

namespace hairpin::ai {
namespace {

constexpr float station_spacing = 3;  // m
constexpr float edge_margin = 0.7F;   // m from the car's centre to the edge of the asphalt
constexpr float lane_gap = 1.3F;      // m between the sides of cars in the left and right lanes
constexpr float barrier_gap = 0.7F;   // m from the car's side to a barrier
constexpr float traffic_gap = 0.4F;   // m more in the other lanes, which are driven less exactly

/// Minimises the squared curvature along the line, and a little of its length, by Gauss-Newton
/// steps on each station's offset. A logarithmic barrier, weakened step by step, keeps the offsets
/// within the road.
class LineSolver {
 public:
  LineSolver(const std::vector<track::RoadSection>& sections, const RacingLine& line)
      : line_(line), offsets_(line.size()) {
    for (int i = 0; i < line.size(); ++i) {
      centres_.emplace_back(Vec2(sections[i].centre));
      lefts_.emplace_back(left_of(sections[i].forward));
      offsets_[i] = (line[i].leftmost + line[i].rightmost) / 2;
      // Where the car is slow, a shorter way round is worth a tighter one.
      constexpr int reach = 20;
      const float turn =
          std::abs(angle_between(sections[line.wrap(i - reach)].forward, sections[i].forward)) +
          std::abs(angle_between(sections[i].forward, sections[line.wrap(i + reach)].forward));
      length_weights_.push_back(5.5e-4 * glm::smoothstep(0.4F, 1.8F, turn));
    }
  }

  Eigen::VectorXd solve() {
    for (int level = 0; level < 12; ++level) {
      const double barrier = 1e-3 * maths::pow(0.25, level);
      for (int step = 0; step < 8 && improve(barrier); ++step) {
      }
    }
    return offsets_;
  }

 private:
  /// What station `i` costs, as two terms to be squared: for bending, and for length.
  glm::dvec2 residuals(int i, const std::array<double, 3>& offsets) const {
    std::array<glm::dvec2, 3> at{};
    for (int k = 0; k < 3; ++k) {
      const int station = line_.wrap(i + k - 1);
      at[k] = centres_[station] + lefts_[station] * offsets[k];
    }
    const double length = (glm::distance(at[0], at[1]) + glm::distance(at[1], at[2])) / 2;
    return {curvature(at[0], at[1], at[2]) * std::sqrt(length),
            std::sqrt(length_weights_[i] * length)};
  }

  std::array<double, 3> around(const Eigen::VectorXd& offsets, int i) const {
    return {offsets[line_.wrap(i - 1)], offsets[i], offsets[line_.wrap(i + 1)]};
  }

  double cost(const Eigen::VectorXd& offsets, double barrier) const {
    double total = 0;
    for (int i = 0; i < line_.size(); ++i) {
      const double room = (line_[i].leftmost - offsets[i]) * (offsets[i] - line_[i].rightmost);
      if (room <= 0) {
        return std::numeric_limits<double>::infinity();
      }
      const glm::dvec2 terms = residuals(i, around(offsets, i));
      total += glm::dot(terms, terms) / 2 - barrier * maths::log(room);
    }
    return total;
  }

  /// One damped step. False once it gains next to nothing.
  bool improve(double barrier) {
    const int count = line_.size();
    std::vector<Eigen::Triplet<double>> terms;
    Eigen::VectorXd gradient = Eigen::VectorXd::Zero(count);
    for (int i = 0; i < count; ++i) {
      const double left = line_[i].leftmost - offsets_[i];
      const double right = offsets_[i] - line_[i].rightmost;
      gradient[i] += barrier * (1 / left - 1 / right);
      terms.emplace_back(i, i, barrier * (1 / square(left) + 1 / square(right)));

      const glm::dvec2 value = residuals(i, around(offsets_, i));
      std::array<glm::dvec2, 3> slope{};
      for (int k = 0; k < 3; ++k) {
        constexpr double nudge = 1e-6;
        std::array<double, 3> nudged = around(offsets_, i);
        nudged[k] += nudge;
        slope[k] = line_.closed() || (i > 0 && i < count - 1)
                       ? (residuals(i, nudged) - value) / nudge
                       : glm::dvec2(0);
      }
      for (int k = 0; k < 3; ++k) {
        gradient[line_.wrap(i + k - 1)] += glm::dot(slope[k], value);
        for (int m = 0; m < 3; ++m) {
          terms.emplace_back(line_.wrap(i + k - 1), line_.wrap(i + m - 1),
                             glm::dot(slope[k], slope[m]));
        }
      }
    }
    Eigen::SparseMatrix<double> hessian(count, count);
    hessian.setFromTriplets(terms.begin(), terms.end());
    const Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>, Eigen::Lower,
                                Eigen::NaturalOrdering<int>>
        factors(hessian);
    Eigen::VectorXd step = -factors.solve(gradient);

    const double before = cost(offsets_, barrier);
    for (int halvings = 0; halvings < 20; ++halvings, step /= 2) {
      if (const double after = cost(offsets_ + step, barrier); after < before) {
        offsets_ += step;
        return before - after > barrier / 10;
      }
    }
    return false;
  }

  const RacingLine& line_;
  std::vector<glm::dvec2> centres_;
  std::vector<glm::dvec2> lefts_;
  std::vector<double> length_weights_;  ///< 1/m²
  Eigen::VectorXd offsets_;
};

/// The smallest and the largest offset that a car's centre may have in a lane.
std::pair<float, float> lane_bounds(const track::RoadSection& section, float car_width, Lane lane) {
  constexpr float least_band = 0.3F;  // m

  const auto reach = [&](const track::RoadSide& side) {
    return std::min(
        side.width - (at_edge(lane) ? -0.4F : edge_margin),
        side.barrier - car_width / 2 - barrier_gap - (lane == Lane::racing ? 0 : traffic_gap));
  };
  const float shortfall =
      std::max(least_band - reach(section.left) - reach(section.right), 0.0F) / 2;
  const float left = reach(section.left) + shortfall;
  const float right = -reach(section.right) - shortfall;
  const float half = std::max((left - right - car_width - lane_gap) / 2, least_band);
  const float band = at_edge(lane) ? std::min(half, 0.5F) : half;
  if (lane == Lane::racing) {
    return {right, left};
  }
  return lane == Lane::left || lane == Lane::far_left ? std::pair(left - band, left)
                                                      : std::pair(right, right + band);
}

/// The pit line keeps to its half of the road, narrowing to the edge on the way to the pits, and to
/// the fast lane in them.
std::pair<float, float> pit_bounds(const track::Road& road, float distance, float car_width) {
  constexpr float narrowing = 120;  // m
  constexpr float play = 0.15F;     // m
  const track::PitLane& pits = *road.pit_lane();
  const auto [right, left] =
      lane_bounds(road.section(distance), car_width, pits.side > 0 ? Lane::left : Lane::right);
  const float edge = pits.side > 0 ? left : -right;
  const float into = road.into_pit_lane(distance);
  const float from_end = std::min(into, pits.length() - into);
  const float outer =
      std::min(std::max(edge, pits.paved(into) - car_width), pits.fast_lane() + play);
  const float beside_edge = glm::mix(pits.side > 0 ? right : -left, edge - 1,
                                     glm::smoothstep(-narrowing, 0.0F, from_end));
  const float inner = std::min(
      glm::mix(beside_edge, pits.fast_lane(), glm::smoothstep(0.2F, 0.95F, from_end / pits.apron)),
      outer - 2 * play);
  return pits.side > 0 ? std::pair(inner, outer) : std::pair(-outer, -inner);
}

}  // namespace

RacingLine::RacingLine(const track::Road& road, float car_width, Lane lane)
    : closed_(road.closed()) {
  const std::vector<track::RoadSection> sections = lay_out(road, car_width, lane);
  constexpr float play = 0.02F;  // m
  const std::vector<Station> unpinned = stations_;
  for (const track::LineNote& note : road.line_notes()) {
    if (is_about(note, lane)) {
      // A passing line may be led anywhere that the racing line could be.
      const int index = nearest_station(note.distance);
      const auto [right, left] = lane_bounds(sections[index], car_width, Lane::racing);
      stations_[index].rightmost = std::clamp(note.offset, right + play, left - play) - play;
      stations_[index].leftmost = stations_[index].rightmost + 2 * play;
      if (lane != Lane::racing) {
        widen_about(index, sections, car_width, unpinned);
      }
    }
  }
  const Eigen::VectorXf offsets = LineSolver(sections, *this).solve().cast<float>();
  stations_ = unpinned;
  pass_through(sections, {offsets.data(), stations_.size()});
}

RacingLine::RacingLine(const track::Road& road, float car_width, Lane lane,
                       std::span<const float> offsets)
    : closed_(road.closed()) {
  pass_through(lay_out(road, car_width, lane), offsets);
}

void RacingLine::widen_about(int index, const std::vector<track::RoadSection>& sections,
                             float car_width, const std::vector<Station>& unpinned) {
  constexpr int reach = 25;
  for (int step = -reach; step <= reach; ++step) {
    const int other = wrap(index + step);
    Station& station = stations_[other];
    if (station.leftmost == unpinned[other].leftmost) {
      std::tie(station.rightmost, station.leftmost) =
          lane_bounds(sections[other], car_width, Lane::racing);
    }
  }
}

std::vector<track::RoadSection> RacingLine::lay_out(const track::Road& road, float car_width,
                                                    Lane lane) {
  const int steps = std::max(static_cast<int>(road.length() / station_spacing), 4);
  spacing_ = road.length() / static_cast<float>(steps);
  std::vector<track::RoadSection> sections;
  for (int i = 0; i < (closed_ ? steps : steps + 1); ++i) {
    const auto& section = sections.emplace_back(road.section(distance_of(i)));
    Station& station = stations_.emplace_back();
    std::tie(station.rightmost, station.leftmost) =
        lane == Lane::pit ? pit_bounds(road, distance_of(i), car_width)
                          : lane_bounds(section, car_width, lane);
  }
  return sections;
}

void RacingLine::pass_through(const std::vector<track::RoadSection>& sections,
                              std::span<const float> offsets) {
  for (int i = 0; i < size(); ++i) {
    stations_[i].offset = offsets[i];
    stations_[i].position = sections[i].point(offsets[i]);
  }
  for (int i = 0; i < size(); ++i) {
    const Vec2 before((*this)[i - 1].position);
    const Vec2 here(stations_[i].position);
    const Vec2 after((*this)[i + 1].position);
    stations_[i].heading = glm::normalize(after - before);
    stations_[i].curvature = curvature(before, here, after);
    stations_[i].step = glm::distance(here, after);
  }
}

glm::dvec2 RacingLine::point_after(int index, double share) const {
  const Station& from = (*this)[index];
  const Station& to = (*this)[index + 1];
  const glm::dvec2 start(Vec2(from.position));
  const glm::dvec2 chord = glm::dvec2(Vec2(to.position)) - start;
  // The bulge of a curve whose curvature changes evenly from one station's to the other's.
  const double bend = (from.curvature * (2 - share) + to.curvature * (1 + share)) / 3;
  return start + chord * share - left_of(chord) * (from.step * bend * share * (1 - share) / 2);
}

Station RacingLine::at(float distance) const {
  const auto [index, share] = index_at(distance);
  const Station& from = stations_[index];
  const Station& to = (*this)[index + 1];
  return {glm::mix(from.position, to.position, share),
          glm::mix(from.offset, to.offset, share),
          glm::mix(from.leftmost, to.leftmost, share),
          glm::mix(from.rightmost, to.rightmost, share),
          glm::normalize(glm::mix(from.heading, to.heading, share)),
          glm::mix(from.curvature, to.curvature, share),
          from.step};
}

}  // namespace hairpin::ai
