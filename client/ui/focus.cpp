#include "client/ui/focus.hpp"

#include <algorithm>
#include <limits>

namespace hairpin::ui {

void Focus::keep_in_range() {
  index_ = std::clamp(index_, 0, std::max(count() - 1, 0));
}

bool Focus::move(Kind kind) {
  if (boxes_.empty() || std::ranges::count(claimed_, kind) > 0) {
    return false;
  }
  if (kind == Kind::next || kind == Kind::previous) {
    index_ = (index_ + count() + (kind == Kind::next ? 1 : -1)) % count();
  } else if (kind == Kind::left || kind == Kind::right) {
    index_ = nearest(0, kind == Kind::left ? -1 : 1, {0, count()});
  } else if (kind == Kind::up || kind == Kind::down) {
    index_ = above_or_below(kind == Kind::up ? -1 : 1);
  } else {
    return false;
  }
  return true;
}

void Focus::clear() {
  boxes_.clear();
  lists_.clear();
  scrolled_.clear();
  claimed_.clear();
}

int Focus::add(const Box& box) {
  boxes_.push_back(box);
  return count() - 1;
}

void Focus::add_hidden(int controls) {
  boxes_.resize(boxes_.size() + controls, Box{Vec2(0), Vec2(0)});
}

/// Prefers controls that are in line with the focused one. Past the last control, it wraps round.
int Focus::nearest(int axis, int way, ControlRange among) const {
  constexpr float cost_of_wrapping = 1e5F;
  const Box& own = boxes_[index_];
  const int across = 1 - axis;
  int best = index_;
  float least = std::numeric_limits<float>::infinity();
  for (int index = among.first; index <= among.last(); ++index) {
    const Box& box = boxes_[index];
    const float ahead = static_cast<float>(way) * (box.at(0.5F, 0.5F) - own.at(0.5F, 0.5F))[axis];
    const float aside = std::max({box.corner[across] - own.at(1, 1)[across],
                                  own.corner[across] - box.at(1, 1)[across], 0.0F});
    const bool is_level = std::abs(ahead) < (own.size[axis] + box.size[axis]) / 2 - 1;
    // Up and down wrap round their own column rather than move to another.
    const float cost = (ahead > 0 ? ahead : cost_of_wrapping + ahead) + 3 * aside +
                       (axis == 1 && aside > 40 ? 2 * cost_of_wrapping : 0);
    if (!is_level && box.size.y > 0 && cost < least) {
      best = index;
      least = cost;
    }
  }
  return best;
}

int Focus::above_or_below(int way) const {
  const int anywhere = nearest(1, way, {0, count()});
  for (const ControlRange& list : lists_) {
    if (list.has(index_) && list.has(index_ + way)) {
      return index_ + way;
    }
    if (list.has(index_) && list.has(anywhere)) {
      return way > 0 ? list.first : list.last();
    }
  }
  for (const ControlRange& controls : scrolled_) {
    const int inside = controls.has(index_) ? nearest(1, way, controls) : index_;
    if (static_cast<float>(way) * (boxes_[inside].corner.y - boxes_[index_].corner.y) > 0) {
      return inside;
    }
  }
  return anywhere;
}

}  // namespace hairpin::ui
