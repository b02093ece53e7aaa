#include "client/editor/ui/widgets.hpp"

#include "core/track/prop_model.hpp"

namespace hairpin::editor::widgets {
namespace {

constexpr float label_width = 70;  // points

const char* stocked(const std::string& words) {
  static_cast<text::Fonts*>(ImGui::GetIO().UserData)->want(ui::Font::label, words);
  return words.c_str();
}

/// Lays out a label, and returns the name for the widget beside it.
std::string labelled(const char* label) {
  ImGui::AlignTextToFramePadding();
  ImGui::TextDisabled("%s", label);
  ImGui::SameLine(ImGui::GetStyle().WindowPadding.x + label_width * point());
  ImGui::SetNextItemWidth(-FLT_MIN);
  return std::string("##") + label;
}

}  // namespace

void set_up(text::Fonts& fonts, float scale) {
  ImGui::GetIO().UserData = &fonts;
  ImGuiStyle& style = ImGui::GetStyle() = {};
  style.WindowPadding = {12, 10};
  style.FramePadding = {7, 4};
  style.ItemSpacing = {5, 5};
  style.WindowMinSize = {4, 4};
  style.FrameRounding = style.GrabRounding = style.PopupRounding = style.ChildRounding = 4;
  style.WindowBorderSize = style.PopupBorderSize = 0;
  style.ScrollbarSize = 10;
  style.ScaleAllSizes(scale);
  const auto paint = [&](ui::Colour colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) {
      style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(colour));
    }
  };
  paint(ui::ink, {ImGuiCol_WindowBg});
  paint({0x1A202C}, {ImGuiCol_PopupBg, ImGuiCol_ChildBg});
  paint(ui::muted, {ImGuiCol_TextDisabled});
  paint({0x2A3242}, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator});
  paint({0x3C465B}, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                     ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
  paint(ui::accent,
        {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_CheckMark});
  paint({0x5A6783}, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  paint(ui::ink.faded(0), {ImGuiCol_ModalWindowDimBg});  // Ogre would draw it over the dialog.
}

float point() {
  return text::pixels_per_point(from_imgui(ImGui::GetIO().DisplaySize));
}

std::pair<Vec2, Vec2> work_area() {
  const Vec2 corner = glm::floor(point() * Vec2(panel_width, bar_height));
  const Vec2 end = from_imgui(ImGui::GetIO().DisplaySize) - Vec2(0, point() * status_height);
  return {corner, glm::floor(end - corner)};
}

ImU32 packed(ui::Colour colour) {
  return IM_COL32(colour.rgb >> 16U & 255U, colour.rgb >> 8U & 255U, colour.rgb & 255U,
                  std::lround(255 * colour.opacity));
}

ui::Colour speed_colour(float share) {
  const glm::uvec3 rgb = share < 0.5F
                             ? glm::mix(Vec3(242, 60, 43), Vec3(255, 210, 26), 2 * share)
                             : glm::mix(Vec3(255, 210, 26), Vec3(60, 230, 140), 2 * share - 1);
  return {rgb.r << 16U | rgb.g << 8U | rgb.b};
}

std::string in_words(std::string_view name) {
  std::string words(name);
  std::ranges::replace(words, '_', ' ');
  if (!words.empty()) {
    words.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(words.front())));
  }
  return words;
}

std::string title_of(const track::PropKind& kind) {
  return in_words(track::model_title(kind.model));
}

void panel(const char* name, Vec2 corner, Vec2 size, const std::function<void()>& contents) {
  ImGui::SetNextWindowPos(to_imgui(corner));
  ImGui::SetNextWindowSize(to_imgui(size));
  const bool is_strip = size.y < 2 * bar_height * point();
  ImGui::Begin(
      name, nullptr,
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
          ImGuiWindowFlags_NoFocusOnAppearing |
          (is_strip ? ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse : 0));
  contents();
  ImGui::End();
}

void heading(const std::string& words) {
  if (ImGui::GetCursorPosY() > ImGui::GetCursorStartPos().y + ImGui::GetScrollY() + 1) {
    ImGui::Dummy({0, 2 * point()});
    ImGui::Separator();
    ImGui::Dummy({0, 1 * point()});
  }
  text(words, ui::white);
}

void text(const std::string& words, ui::Colour colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
  ImGui::TextWrapped("%s", stocked(words));
  ImGui::PopStyleColor();
}

void tip(const std::string& words) {
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
    ImGui::SetTooltip("%s", stocked(words));
  }
}

bool button(const std::string& words, int columns, bool is_lit) {
  const ImGuiStyle& style = ImGui::GetStyle();
  const float left = ImGui::GetWindowContentRegionMin().x;
  const float right = ImGui::GetWindowContentRegionMax().x;
  const float width =
      columns == 0 ? 0
                   : std::floor((right - left + style.ItemSpacing.x) / static_cast<float>(columns) -
                                style.ItemSpacing.x);
  const float last_end = ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x;
  if (columns > 1 && std::abs(ImGui::GetItemRectSize().x - width) < 0.5F &&
      last_end + width < right) {
    ImGui::SameLine();
  }
  for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered}) {
    ImGui::PushStyleColor(part, style.Colors[is_lit ? ImGuiCol_ButtonActive : part]);
  }
  const bool pressed = ImGui::Button(stocked(words), {width, 0});
  ImGui::PopStyleColor(2);
  return pressed;
}

bool row(const std::string& words, bool is_lit) {
  return ImGui::Selectable(stocked(words), is_lit);
}

bool toggle(const char* label, bool& value) {
  return ImGui::Checkbox(label, &value);
}

bool slider(const char* label, float& value, float low, float high, const char* format) {
  return ImGui::SliderFloat(labelled(label).c_str(), &value, low, high, format,
                            ImGuiSliderFlags_AlwaysClamp);
}

bool number(const char* label, float& value, float pace, Vec2 range, const char* format) {
  return ImGui::DragFloat(labelled(label).c_str(), &value, pace, range.x, range.y, format,
                          ImGuiSliderFlags_AlwaysClamp);
}

bool numbers(const char* label, std::span<float> values, float pace, const char* format) {
  constexpr std::array<float, 2> range{-1e5F, 1e5F};
  return ImGui::DragScalarN(labelled(label).c_str(), ImGuiDataType_Float, values.data(),
                            static_cast<int>(values.size()), pace, &range.front(), &range.back(),
                            format, ImGuiSliderFlags_AlwaysClamp);
}

bool field(const char* label, std::string& value) {
  std::string buffer = stocked(value);
  buffer.resize(buffer.size() + 4096);
  const bool changed = ImGui::InputText(labelled(label).c_str(), buffer.data(), buffer.size(),
                                        ImGuiInputTextFlags_AutoSelectAll);
  value = buffer.substr(0, buffer.find('\0'));
  return changed;
}

bool choice(const char* label, int& index, std::span<const std::string> names) {
  const int before = index;
  if (ImGui::BeginCombo(labelled(label).c_str(), stocked(names[index]))) {
    for (int each = 0; each < std::ssize(names); ++each) {
      ImGui::PushID(each);
      index = row(names[each], each == before) ? each : index;
      ImGui::PopID();
    }
    ImGui::EndCombo();
  }
  return index != before;
}

}  // namespace hairpin::editor::widgets
