#pragma once

#include <functional>
#include <memory>

#include "authoring/import/import.hpp"

namespace hairpin::test {

using TrackPointer = std::shared_ptr<const track::Track>;

/// CSV of `count` points along `curve`, whose parameter runs from 0 up to, but short of, 1.
std::string csv_of(int count, const std::function<glm::dvec2(double)>& curve);

std::string circle_csv(double radius);
std::string figure_of_eight_csv();

/// Two straights that lie `2 * radius` apart, and the turns that join them.
std::string stadium_csv(double straight, double radius);

importer::ImportedTrack import_csv(const std::string& csv,
                                   const importer::ImportOptions& options = {});
TrackPointer track_from(const std::string& csv, const importer::ImportOptions& options = {});
TrackPointer shipped_track(const std::string& name = "proving-ground");

/// An open road along the x axis, 4 km long and 50 m wide, that climbs at `grade`.
TrackPointer strip(double grade = 0);

}  // namespace hairpin::test
