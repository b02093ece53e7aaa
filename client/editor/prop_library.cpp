#include "client/editor/prop_library.hpp"

#include <map>

#include "core/track/track_folder.hpp"

namespace hairpin::editor {

std::vector<track::PropKind> shipped_props() {
  std::map<std::string, track::PropKind> by_name;
  for (const auto& folder : track::shipped_tracks()) {
    for (track::PropKind& kind : track::read_prop_kinds(folder)) {
      by_name.try_emplace(kind.model, std::move(kind));
    }
  }
  std::vector<track::PropKind> kinds;
  kinds.reserve(by_name.size());
  for (auto& [name, kind] : by_name) {
    kinds.push_back(std::move(kind));
  }
  return kinds;
}

}  // namespace hairpin::editor
