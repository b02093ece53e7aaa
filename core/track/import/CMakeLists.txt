hairpin_library(track_import
  SOURCES bridges.cpp centre_line.cpp cross_sections.cpp csv_columns.cpp csv_numbers.cpp
          csv_reader.cpp csv_rows.cpp default_course.cpp generate.cpp geojson_reader.cpp
          gpx_reader.cpp height_map.cpp import.cpp
          landscape.cpp outline.cpp path.cpp pit_placement.cpp point_index.cpp road_event.cpp
          smoothing.cpp spline_road.cpp
  PUBLIC hairpin::track
  PRIVATE pugixml::pugixml nanoflann::nanoflann)
