#include "tools/cli/track_plot.hpp"

#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "core/base/text.hpp"

namespace hairpin::cli {
namespace {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

constexpr float page_width = 1200;
constexpr float page_margin = 64;
constexpr float inner_width = page_width - 2 * page_margin;
constexpr float map_top = 110;
constexpr float tallest_map = 760;
constexpr float chart_height = 240;
constexpr float legend_row = 24;
constexpr const char* grey = "#667085";

std::string number(float value) {
  return fmt::format("{:.2f}", value);
}

/// 1, 2 or 5 times a power of ten: the least that divides `range` into at most `most` steps.
float tick_step(float range, float most) {
  const float decade = std::pow(10.0F, std::floor(std::log10(range / most)));
  for (const float step : {decade, 2 * decade, 5 * decade}) {
    if (range / step <= most) {
      return step;
    }
  }
  return 10 * decade;
}

class Page {
 public:
  Page() : svg_(document_.append_child("svg")) {
    add("rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "#fff"}});
  }

  void text(Vec2 at, const std::string& words, const char* anchor = "start",
            const char* colour = grey, int size = 13) {
    add("text", {{"x", number(at.x)},
                 {"y", number(at.y)},
                 {"text-anchor", anchor},
                 {"fill", colour},
                 {"font-size", std::to_string(size)},
                 {"dominant-baseline", "central"}})
        .text() = (is_printable(words) ? words : excerpt(words)).c_str();
  }

  void area(const std::vector<Vec2>& points, const char* colour) {
    add("polygon", {{"points", listed(points)}, {"fill", colour}});
  }

  void line(const std::vector<Vec2>& points, const char* colour, float width,
            const char* dashes = "none") {
    add("polyline", {{"points", listed(points)},
                     {"fill", "none"},
                     {"stroke", colour},
                     {"stroke-width", number(width)},
                     {"stroke-dasharray", dashes},
                     {"stroke-linejoin", "round"}});
  }

  /// Laps differ in their dashes as well as their colours.
  void lap_line(const std::vector<Vec2>& points, std::size_t lap, float width) {
    constexpr std::array colours{"#D55E00", "#0072B2", "#009E73", "#CC79A7", "#E69F00", "#56B4E9"};
    constexpr std::array dashes{"none", "9 3", "3 2", "12 3 3 3", "1.5 2.5"};
    if (lap == 0) {
      line(points, "#10141D", width);
    } else {
      line(points, colours.at((lap - 1) % colours.size()), width,
           dashes.at((lap - 1) % dashes.size()));
    }
  }

  std::string finish(float height) {
    set(svg_, {{"xmlns", "http://www.w3.org/2000/svg"},
               {"width", number(page_width)},
               {"height", number(height)},
               {"viewBox", fmt::format("0 0 {} {}", number(page_width), number(height))},
               {"font-family", "Inter, sans-serif"}});
    std::ostringstream out;
    document_.save(out, "");
    return out.str();
  }

 private:
  static std::string listed(const std::vector<Vec2>& points) {
    std::string list;
    for (const Vec2 point : points) {
      fmt::format_to(std::back_inserter(list), "{:.2f},{:.2f} ", point.x, point.y);
    }
    return list;
  }
  static pugi::xml_node set(pugi::xml_node node, Attributes attributes) {
    for (const auto& [name, value] : attributes) {
      node.append_attribute(name) = value.c_str();
    }
    return node;
  }
  pugi::xml_node add(const char* name, Attributes attributes) {
    return set(svg_.append_child(name), attributes);
  }

  pugi::xml_document document_;
  pugi::xml_node svg_;
};

/// The road from above, with north up.
class Map {
 public:
  explicit Map(const track::Road& road)
      : road_(road), low_(road.nodes().front().centre), high_(low_) {
    constexpr float border = 45;  // m
    for (const track::RoadNode& node : road.nodes()) {
      low_ = glm::min(low_, Vec2(node.centre) - border);
      high_ = glm::max(high_, Vec2(node.centre) + border);
    }
    scale_ = std::min(inner_width / (high_.x - low_.x), tallest_map / (high_.y - low_.y));
  }

  float bottom() const { return map_top + scale_ * (high_.y - low_.y); }
  Vec2 place(Vec2 point) const {
    return {page_width / 2 + scale_ * (point.x - (low_.x + high_.x) / 2),
            map_top + scale_ * (high_.y - point.y)};
  }
  Vec2 place(float distance, float offset) const {
    return place(road_.section(distance).point(offset));
  }

  /// The outline of a stretch, between the two offsets that `edges` gives at each distance.
  std::vector<Vec2> ribbon(float from, float length, auto edges) const {
    const int steps = 1 + static_cast<int>(length / std::max(3.0F, 2 / scale_));
    std::vector<Vec2> outline(2 * static_cast<std::size_t>(steps + 1));
    for (int step = 0; step <= steps; ++step) {
      const float along = length * static_cast<float>(step) / static_cast<float>(steps);
      const auto [one, other] = edges(along);
      outline[step] = place(from + along, one);
      outline[outline.size() - 1 - step] = place(from + along, other);
    }
    return outline;
  }

 private:
  const track::Road& road_;
  Vec2 low_;
  Vec2 high_;
  float scale_;  ///< SVG points for each metre.
};

void draw_road(Page& page, const Map& map, const track::Track& track, float tick) {
  const track::Road& road = track.road;
  const track::Event& event = track.events.front();
  if (const auto& pits = road.pit_lane()) {
    page.area(map.ribbon(pits->start, pits->length(),
                         [&](float into) {
                           return std::pair(pits->is_walled(into) ? pits->side * pits->wall : 0,
                                            pits->side * pits->paved(into));
                         }),
              "#E6E9EE");
  }
  page.area(map.ribbon(0, road.length(),
                       [&](float distance) {
                         const track::RoadSection section = road.section(distance);
                         return std::pair(section.left.width, -section.right.width);
                       }),
            "#C9CED8");
  for (int mark = 0; tick * (static_cast<float>(mark) + 0.3F) < event.gates.back(); ++mark) {
    const float travelled = tick * static_cast<float>(mark);
    const float distance = event.start + travelled;
    const float side = road.pit_lane() ? -road.pit_lane()->side : 1;
    const Vec2 edge = map.place(distance, side * road.section(distance).side(side).width);
    const Vec2 outward = glm::normalize(edge - map.place(distance, 0));
    page.line({edge, edge + 7.0F * outward}, grey, 1);
    page.text(edge + outward * Vec2(32, 17), mark == 0 ? "Start" : fmt::format("{:g} m", travelled),
              "middle");
  }
}

void draw_speeds(Page& page, const std::vector<PlottedLap>& laps, float top, float length,
                 float tick) {
  float fastest = 1;
  for (const PlottedLap& lap : laps) {
    for (const PlottedLap::Point& point : lap.points) {
      fastest = std::max(fastest, point.speed / kmh(1));
    }
  }
  const float step = tick_step(fastest, 7);
  const float ceiling = step * std::ceil(fastest / step);
  const auto place = [&](float travelled, float speed_kmh) {
    return Vec2(page_margin + inner_width * travelled / length,
                top + chart_height * (1 - speed_kmh / ceiling));
  };
  page.text({page_margin, top - 18}, "Speed, km/h");
  for (int row = 0; step * static_cast<float>(row) <= ceiling; ++row) {
    const float speed = step * static_cast<float>(row);
    page.line({place(0, speed), place(length, speed)}, "#E6E9EE", 1);
    page.text(place(0, speed) - Vec2(8, 0), fmt::format("{:g}", speed), "end");
  }
  for (int column = 0; tick * static_cast<float>(column) <= length; ++column) {
    const float travelled = tick * static_cast<float>(column);
    page.line({place(travelled, 0), place(travelled, ceiling)}, "#E6E9EE", 1);
    page.text(place(travelled, 0) + Vec2(0, 16), fmt::format("{:g} m", travelled), "middle");
  }
  for (std::size_t lap = 0; lap < laps.size(); ++lap) {
    std::vector<Vec2> points;
    for (const PlottedLap::Point& point : laps[lap].points) {
      if (point.travelled >= 0 && point.travelled <= length) {
        points.push_back(place(point.travelled, point.speed / kmh(1)));
      }
    }
    page.lap_line(points, lap, 1.6F);
  }
}

}  // namespace

std::string plot_track(const track::Track& track, const std::vector<PlottedLap>& laps) {
  const float length = track.events.front().gates.back();
  const float tick = tick_step(length, 12);
  const Map map(track.road);
  Page page;
  page.text({page_margin, 52}, track.title, "start", "#10141D", 28);
  page.text({page_margin, 84}, fmt::format("{:.2f} km", length / 1000), "start", grey, 15);
  draw_road(page, map, track, tick);
  const float chart_top = map.bottom() + 50;
  draw_speeds(page, laps, chart_top, length, tick);
  float y = chart_top + chart_height + 30;
  for (std::size_t lap = 0; lap < laps.size(); ++lap) {
    std::vector<Vec2> points(laps[lap].points.size());
    std::ranges::transform(laps[lap].points, points.begin(), [&](const PlottedLap::Point& point) {
      return map.place(point.position);
    });
    page.lap_line(points, lap, 1.1F);
    y += legend_row;
    page.lap_line({{page_margin, y}, {page_margin + 36, y}}, lap, 2.5F);
    page.text({page_margin + 48, y}, laps[lap].label, "start", "#10141D", 15);
  }
  return page.finish(y + 40);
}

}  // namespace hairpin::cli
