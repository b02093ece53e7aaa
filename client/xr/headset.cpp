#include "client/xr/headset.hpp"

#include "client/xr/controllers.hpp"
#include "client/xr/swapchain.hpp"

namespace hairpin::xr {
namespace {

constexpr XrViewConfigurationType two_eyes = XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO;

/// It is never destroyed. On SteamVR for Linux, xrDestroyInstance does not return
/// (ValveSoftware/SteamVR-for-Linux#422). The session is what holds the headset, and that is ended.
XrInstance create_instance() {
  const char* const opengl = "XR_KHR_opengl_enable";
  auto info = blank<XrInstanceCreateInfo>(XR_TYPE_INSTANCE_CREATE_INFO);
  info.applicationInfo = {"Hairpin", 1, "Hairpin", 1, XR_MAKE_VERSION(1, 0, 0)};
  info.enabledExtensionCount = 1;
  info.enabledExtensionNames = &opengl;
  XrInstance instance = XR_NULL_HANDLE;
  if (const XrResult result = xrCreateInstance(&info, &instance); XR_FAILED(result)) {
    throw Error("no OpenXR runtime with OpenGL is running ({})", name_of(result));
  }
  return instance;
}

XrSystemId find_system(XrInstance instance) {
  const XrSystemGetInfo info{XR_TYPE_SYSTEM_GET_INFO, nullptr, XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
  XrSystemId system = XR_NULL_SYSTEM_ID;
  require(xrGetSystem(instance, &info, &system), "find a headset");
  return system;
}

glm::ivec2 recommended_size(XrInstance instance, XrSystemId system) {
  std::vector views(2, blank<XrViewConfigurationView>(XR_TYPE_VIEW_CONFIGURATION_VIEW));
  std::uint32_t count = 0;
  require(xrEnumerateViewConfigurationViews(instance, system, two_eyes, 2, &count, views.data()),
          "describe the eyes");
  return {views[0].recommendedImageRectWidth, views[0].recommendedImageRectHeight};
}

Owned<XrSpace> create_room(XrSession session) {
  const XrReferenceSpaceCreateInfo info{XR_TYPE_REFERENCE_SPACE_CREATE_INFO, nullptr,
                                        XR_REFERENCE_SPACE_TYPE_LOCAL, no_pose};
  XrSpace space = XR_NULL_HANDLE;
  require(xrCreateReferenceSpace(session, &info, &space), "make a space");
  return {space, xrDestroySpace};
}

class Session : public Headset {
 public:
  Session() {
    swapchains_.emplace_back(session_.get(), size_);
    swapchains_.emplace_back(session_.get(), size_);
  }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  ~Session() override {
    try {
      take_leave();
    } catch (const Error&) {
      return;  // The runtime has gone, so there is no session to end.
    }
  }

  glm::ivec2 eye_size() const override { return size_; }
  bool has_focus() const override { return state_ == XR_SESSION_STATE_FOCUSED; }
  bool wants_exit() const override { return state_ == XR_SESSION_STATE_EXITING; }
  bool take_recentring() override { return std::exchange(was_recentred_, false); }
  void vibrate(int hand, float strength) override { controllers_.vibrate(hand, strength); }

  std::optional<Tracking> begin_frame() override {
    take_events();
    if (!is_running_) {
      return std::nullopt;
    }
    std::optional<Tracking> tracking = open_frame() ? track() : std::nullopt;
    if (!tracking) {
      end_frame({});
    }
    return tracking;
  }

  void end_frame(std::span<const unsigned> pictures) override {
    std::vector<XrCompositionLayerProjectionView> eyes;
    eyes.reserve(pictures.size());
    for (std::size_t eye = 0; eye < pictures.size(); ++eye) {
      eyes.push_back({XR_TYPE_COMPOSITION_LAYER_PROJECTION_VIEW, nullptr, views_.at(eye).pose,
                      views_.at(eye).fov, swapchains_.at(eye).show(pictures[eye])});
    }
    const XrCompositionLayerProjection layer{
        XR_TYPE_COMPOSITION_LAYER_PROJECTION, nullptr, 0, room_.get(), 2, eyes.data()};
    const auto* layers = reinterpret_cast<const XrCompositionLayerBaseHeader*>(&layer);
    const XrFrameEndInfo info{XR_TYPE_FRAME_END_INFO,
                              nullptr,
                              shown_at_,
                              XR_ENVIRONMENT_BLEND_MODE_OPAQUE,
                              eyes.empty() ? 0U : 1U,
                              eyes.empty() ? nullptr : &layers};
    require(xrEndFrame(session_.get(), &info), "end a frame");
  }

 private:
  /// Returns whether the frame is to be drawn.
  bool open_frame() {
    const XrFrameWaitInfo wait{XR_TYPE_FRAME_WAIT_INFO, nullptr};
    const XrFrameBeginInfo begin{XR_TYPE_FRAME_BEGIN_INFO, nullptr};
    auto frame = blank<XrFrameState>(XR_TYPE_FRAME_STATE);
    require(xrWaitFrame(session_.get(), &wait, &frame), "wait for a frame");
    require(xrBeginFrame(session_.get(), &begin), "begin a frame");
    shown_at_ = frame.predictedDisplayTime;
    return frame.shouldRender == XR_TRUE;
  }

  std::optional<Tracking> track() {
    const XrViewLocateInfo info{XR_TYPE_VIEW_LOCATE_INFO, nullptr, two_eyes, shown_at_,
                                room_.get()};
    auto state = blank<XrViewState>(XR_TYPE_VIEW_STATE);
    views_.fill(blank<XrView>(XR_TYPE_VIEW));
    std::uint32_t count = 0;
    require(xrLocateViews(session_.get(), &info, &state, 2, &count, views_.data()),
            "find the eyes");
    if (!valid_eyes_.mend(views_, state.viewStateFlags)) {
      return std::nullopt;
    }
    Tracking tracking;
    for (const XrView& view : views_) {
      tracking.eyes.push_back({game_pose(view.pose),
                               glm::tan(Vec2(view.fov.angleLeft, view.fov.angleDown)),
                               glm::tan(Vec2(view.fov.angleRight, view.fov.angleUp))});
    }
    controllers_.read(room_.get(), shown_at_, tracking);
    return tracking;
  }

  void take_events() {
    for (;;) {
      auto event = blank<XrEventDataBuffer>(XR_TYPE_EVENT_DATA_BUFFER);
      const XrResult result = xrPollEvent(instance_, &event);
      require(result, "give its news");
      if (result == XR_EVENT_UNAVAILABLE) {
        return;
      }
      if (event.type == XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED) {
        enter(reinterpret_cast<const XrEventDataSessionStateChanged*>(&event)->state);
      }
      if (event.type == XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING ||
          state_ == XR_SESSION_STATE_LOSS_PENDING) {
        is_running_ = false;
        throw Error("the runtime is closing, or has lost the headset");
      }
      was_recentred_ |= event.type == XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING;
    }
  }

  void enter(XrSessionState state) {
    state_ = state;
    if (state == XR_SESSION_STATE_READY) {
      const XrSessionBeginInfo info{XR_TYPE_SESSION_BEGIN_INFO, nullptr, two_eyes};
      require(xrBeginSession(session_.get(), &info), "begin the session");
      is_running_ = true;
    } else if (state == XR_SESSION_STATE_STOPPING) {
      is_running_ = false;
      require(xrEndSession(session_.get()), "end the session");
    }
  }

  /// A session may be ended only once the runtime has agreed, and that takes it some frames.
  void take_leave() {
    constexpr int most_frames = 100;
    if (is_running_) {
      require(xrRequestExitSession(session_.get()), "be asked to stop");
    }
    for (int frame = 0; is_running_ && frame < most_frames; ++frame) {
      if (begin_frame()) {
        end_frame({});
      }
    }
  }

  XrInstance instance_ = create_instance();
  XrSystemId system_ = find_system(instance_);
  glm::ivec2 size_ = recommended_size(instance_, system_);
  Owned<XrSession> session_ = create_session(instance_, system_);
  Owned<XrSpace> room_ = create_room(session_.get());
  Controllers controllers_{instance_, session_.get()};
  std::vector<Swapchain> swapchains_;
  std::array<XrView, 2> views_{};
  ValidEyes valid_eyes_;
  XrSessionState state_ = XR_SESSION_STATE_UNKNOWN;
  XrTime shown_at_ = 0;
  bool is_running_ = false;
  bool was_recentred_ = false;
};

}  // namespace

std::unique_ptr<Headset> Headset::open() {
  return std::make_unique<Session>();
}

}  // namespace hairpin::xr
