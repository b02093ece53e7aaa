#include "client/present/effects/debris.hpp"

namespace hairpin::present {
namespace {

constexpr std::size_t most_pieces = 120;
constexpr float piece_life = 12;  // s

}  // namespace

void Debris::add(const Figure& figure, Vec3 velocity, Vec3 middle) {
  const auto any_way = [&] {
    return Vec3{random_.uniform(-1, 1), random_.uniform(-1, 1), random_.uniform(-1, 1)};
  };
  Piece piece{figure, middle,
              velocity + std::sqrt(figure.scale) * (2.5F * any_way() + 3.5F * z_axis),
              9.0F * any_way()};
  piece.figure.pose.position = figure.pose.to_world(middle * figure.scale);
  pieces_.push_back(std::move(piece));
  if (pieces_.size() > most_pieces) {
    pieces_.pop_front();
  }
}

void Debris::advance(float seconds) {
  for (Piece& piece : pieces_) {
    Pose& pose = piece.figure.pose;
    piece.age += seconds;
    piece.velocity = piece.velocity * std::exp(-0.5F * seconds) - gravity * seconds * z_axis;
    pose.position += piece.velocity * seconds;
    pose.rotation = glm::normalize(Quat(1, piece.spin * (seconds / 2)) * pose.rotation);
    const float floor = track_->ground_below(pose.position).height + 0.05F * piece.figure.scale;
    if (pose.position.z < floor) {
      pose.position.z = floor;
      piece.velocity *= Vec3(0.6F, 0.6F, -0.3F);
      piece.spin *= 0.5F;
      // The piece topples onto whichever face is nearer.
      const Vec3 up = pose.up() * (pose.up().z < 0 ? -1.0F : 1.0F);
      pose.rotation = glm::normalize(Quat(1, 0.15F * glm::cross(up, z_axis)) * pose.rotation);
    }
  }
  while (!pieces_.empty() && pieces_.front().age > piece_life) {
    pieces_.pop_front();
  }
}

std::vector<Figure> Debris::figures() const {
  std::vector<Figure> figures;
  for (const Piece& piece : pieces_) {
    Figure& figure = figures.emplace_back(piece.figure);
    figure.scale *= std::clamp(piece_life - piece.age, 0.01F, 1.0F);
    figure.pose.position = figure.pose.to_world(-piece.middle * figure.scale);
  }
  return figures;
}

}  // namespace hairpin::present
