#include "client/render/frame.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "client/render/sky.hpp"

namespace hairpin::render {
namespace {

using scenery::Coat;

constexpr Style sky_style{"sky", "sky", Blend::replace, Depth::test};
constexpr float shutter_seconds = 1.0F / 110;
constexpr float low_sun = 0.4F;  // Under which hills cast shadows.

}  // namespace

Frame::Show::Show(const scenery::Scenery& scenery, const rules::RaceSettings& settings)
    : weather(scenery.track->terrain.climate == track::Climate::indoor ? rules::Weather::clear
                                                                       : settings.weather),
      cars(settings, *scenery.track),
      effects(scenery, settings) {
  if (effects.country() != nullptr) {
    figures.emplace(scenery.track->furniture, scenery.own_models);
  }
}

void Frame::Show::draw(const Pass& pass) {
  cars.draw(pass);
  if (figures) {
    figures->draw(pass, effects.country()->figures());
    actors.draw(pass, effects.country()->actors());
  }
  if (figures && effects.duel() != nullptr) {
    figures->draw(pass, effects.duel()->figures());
    actors.draw(pass, effects.duel()->actors());
  }
  actors.draw(pass, cars.drivers());
}

Frame::Frame() : dome_(sky_dome()) {
  constexpr int surface_layers = 10;
  for (const char* name : {"noise", "waves"}) {
    gpu_.set(name, Texture::load(name), Sampling::tiled_finely);
  }
  for (const char* name : {"surface_colours", "surface_normals"}) {
    gpu_.set(name, Texture::load(name, surface_layers), Sampling::tiled_finely);
  }
  gpu_.set("clouds", Texture::load("clouds"), Sampling::tiled);
  gpu_.set("wind", scenery::wind);
}

void Frame::set_graphics(const Graphics& graphics, bool anisotropic) {
  graphics_ = graphics;
  gpu_.set_filtering(graphics.has(Effect::surface_maps), anisotropic ? 8 : 1);
}

void Frame::show_scenery(std::shared_ptr<const scenery::Scenery> scenery) {
  show_.reset();
  world_.reset();
  world_ = std::make_unique<WorldVisuals>(gpu_, std::move(scenery));
}

void Frame::show_race(const rules::RaceSettings& settings) {
  show_ = std::make_unique<Show>(world_->scenery(), settings);
  clock_ = 0;
}

void Frame::advance(const netcode::RaceView& view, const CameraView& camera, float seconds) {
  // A camera that jumps has cut to another place, and blurs nothing.
  const bool cut = seconds <= 0 || glm::distance(camera.position, camera_.position) > 150 * seconds;
  const float share = cut ? 0 : shutter_seconds / seconds;
  at_opening_ = {camera.position + share * (camera_.position - camera.position),
                 camera.target + share * (camera_.target - camera.target), camera.field_of_view,
                 camera.up + share * (camera_.up - camera.up)};
  at_opening_.near = camera.near;
  camera_ = camera;
  clock_ = std::fmod(clock_ + seconds, 24'000.0F);  // Whole turns of the clouds.
  if (show_) {
    show_->wetness = view.wetness;
    show_->cars.advance(view, camera, seconds);
    show_->effects.advance(view, camera.position, seconds, graphics_.detail());
  }
}

// Decided by what cannot change in a race, so that no shader is compiled in the middle of one.
bool Frame::has_lamps(const Graphics& graphics) const {
  return show_ && graphics.has(Effect::lamps) &&
         (show_->effects.daylight().lamps > 0 || show_->weather != rules::Weather::clear);
}

std::string Frame::defines(const Graphics& graphics, bool offscreen) const {
  std::string names = offscreen ? "OFFSCREEN" : "DIRECT";
  for (const EffectTraits& each : effects) {
    if (each.effect == Effect::lamps ? has_lamps(graphics) : graphics.has(each.effect)) {
      names += ',';
      std::ranges::transform(each.name, std::back_inserter(names),
                             [](char letter) { return std::toupper(letter); });
    }
  }
  names += show_ && show_->weather != rules::Weather::clear ? ",WEATHER" : "";
  return names + (show_ && show_->effects.daylight().night > 0 ? ",NIGHT" : "");
}

Pass Frame::pass_of(const View& view, float detail) {
  view.apply(gpu_);
  return {gpu_, scenery::Frustum(view.view_projection()), view.eye, detail};
}

void Frame::set_weather() {
  const float wetness = show_ ? show_->wetness : 0;
  const bool snow = show_ && show_->weather == rules::Weather::snow;
  set_daylight(gpu_, show_ ? show_->effects.daylight() : scenery::daylight_at({}, 0));
  gpu_.set("clock", clock_);
  gpu_.set("overcast", wetness);
  gpu_.set("wetness", snow ? 0.6F * wetness : wetness);
  gpu_.set("snow_cover", snow ? wetness : 0.0F);
}

void Frame::draw_shadows(const View& view) {
  const Lamps::Casters casters{[&](const Pass& pass) { world_->draw_standing(pass); },
                               [&](const Pass& pass) { show_->draw(pass); }};
  const Vec3 toward_light = show_->effects.daylight().toward_light;
  if (graphics_.has(Effect::shadows)) {
    sun_shadows_.draw(gpu_, view, toward_light, graphics_.detail(), [&](const Pass& pass) {
      if (show_->effects.daylight().light == Vec3(0)) {
        return;  // Indoors.
      }
      casters.moving(pass);
      casters.fixed(pass);
      if (toward_light.z < low_sun) {
        world_->draw_land({gpu_, pass.frustum, pass.eye, graphics_.detail(), pass.caster});
      }
    });
  }
  if (has_lamps(graphics_)) {
    const int most =
        graphics_.quality() == Quality::low ? scenery::most_lights / 2 : scenery::most_lights;
    show_->lights = choose_lights(show_->effects.lights(), scenery::Frustum(view.view_projection()),
                                  view.eye, most);
    show_->lamps.draw(gpu_, view, show_->lights,
                      graphics_.has(Effect::lamp_shadows) ? &casters : nullptr);
  }
}

void Frame::set_aids(const DrivingAids& aids) {
  rear_view_ = aids.mirror;
  panes_ = aids.panes;
  braking_line_.replace(aids.braking_line);
}

/// For what is only seen reflected.
void Frame::draw_plainly(std::unique_ptr<Plate>& plate, glm::ivec2 size, const View& view,
                         bool mirrored) {
  if (!plate || plate->light.size() != size) {
    plate = std::make_unique<Plate>(size);
  }
  const Graphics plain = Graphics(Quality::low)
                             .with(Effect::lamps, false)
                             .with(Effect::fog, graphics_.has(Effect::fog))
                             .with(Effect::clouds, graphics_.has(Effect::clouds));
  gpu_.define(defines(plain, true));
  gpu_.aim(plate->target(), {0, 0, 1, 1}, mirrored);
  gpu_.clear_depth();
  draw_opaque(pass_of(view, 0.55F * graphics_.detail()), plain);
}

void Frame::draw_rear_view(Ogre::RenderTarget& screen, glm::ivec2 size) {
  const Vec2 pixels = glm::max(Vec2(size) * Vec2(rear_view_->tile.z, rear_view_->tile.w), 1.0F);
  draw_plainly(rear_plate_, pixels, View(rear_view_->camera, pixels.x / pixels.y), false);
  gpu_.aim(screen, rear_view_->tile);
  gpu_.fill("rear_view", &rear_plate_->light);
  gpu_.aim(screen);  // The interface is drawn through the same viewport.
}

void Frame::draw_pane(Ogre::RenderTarget& screen, glm::ivec2 size, const Pane& pane) {
  const Vec2 pixels = glm::max(Vec2(size) * Vec2(pane.tile.z, pane.tile.w), 1.0F);
  const bool flat = pane.half_height > 0;
  const Graphics plain = Graphics(Quality::low).with(Effect::lamps, false).with(Effect::fog, !flat);
  gpu_.define(defines(plain, false));
  gpu_.aim(screen, pane.tile);
  gpu_.clear_depth();
  View view(pane.camera, pixels.x / pixels.y);
  Vec3 judged_from = view.eye;
  if (flat) {
    view.apply(gpu_);
    gpu_.draw(sky_style, dome_);
    const Vec2 half = pane.half_height * Vec2(pixels.x / pixels.y, 1);
    // From the side it ends with the land, short of the mountains.
    const float across = glm::dot(world_->scenery().track->terrain.far_corner() - Vec2(view.eye),
                                  Vec2(view.forward));
    view.projection = glm::ortho(-half.x, half.x, -half.y, half.y, 0.0F,
                                 across > 1 ? std::min(across, far_clip) : far_clip);
    judged_from = pane.camera.target - 0.5F * pane.half_height * view.forward;
  }
  Pass pass = pass_of(view, graphics_.detail());
  pass.eye = judged_from;
  pass.flat = flat;
  draw_opaque(pass, plain);
  world_->draw(pass, Coat::marking, {"model", "solid", Blend::replace, Depth::decal});
  world_->draw(pass, Coat::water, {"plain", "water", Blend::over, Depth::test});
}

/// Near things first, so that what they hide is not shaded.
void Frame::draw_opaque(const Pass& pass, const Graphics& graphics) {
  show_->draw(pass);
  world_->draw_standing(pass);
  if (graphics.has(Effect::grass) && show_->weather != rules::Weather::snow) {
    world_->plants().draw_grass(pass);
  }
  world_->draw(pass, Coat::road, {"plain", "road"});
  gpu_.set("coarseness", 0.0F);
  world_->draw(pass, Coat::verge, {"land", "land"});
  world_->draw_land(pass);
  world_->plants().draw_cards(pass);
  if (!pass.flat) {
    gpu_.draw(sky_style, dome_);
  }
}

void Frame::draw_marks(const Pass& pass) {
  world_->draw(pass, Coat::marking, {"model", "solid", Blend::replace, Depth::decal});
  scenery::MeshData marks = show_->cars.contact_shadows();
  if (graphics_.has(Effect::skid_marks)) {
    marks.add(show_->effects.skid_marks().mesh());
  }
  if (const scenery::CountryEffects* country = show_->effects.country()) {
    marks.add(country->shadows());
  }
  marks_.replace(marks);
  gpu_.draw({"plain", "shade", Blend::over, Depth::decal, true}, marks_);
  gpu_.draw({"model", "solid", Blend::replace, Depth::decal}, braking_line_,
            std::array<Instance, 1>{});
}

void Frame::draw_translucent(const View& view, const Pass& pass, bool has_water) {
  // Offscreen, the shaders test the depth themselves, since they also read it.
  const Depth depth = graphics_.offscreen() ? Depth::ignore : Depth::test;
  if (graphics_.offscreen()) {
    if (has_water && graphics_.has(Effect::refraction)) {
      finisher_->copy_scene(gpu_);
    }
    gpu_.aim(finisher_->plate().light.target());
  }
  world_->draw(pass, Coat::water, {"plain", "water", Blend::over, depth});
  if (graphics_.offscreen()) {
    finisher_->veil(gpu_, graphics_, view, View(at_opening_, view.spread.x / view.spread.y));
    gpu_.aim(finisher_->plate().target());
  }
  world_->draw(pass, Coat::fence, {"plain", "fence", Blend::over, Depth::test, true});
  if (graphics_.has(Effect::particles)) {
    if (graphics_.offscreen()) {
      gpu_.aim(finisher_->plate().light.target());
    }
    gpu_.draw({"particle", "particle", Blend::over, depth, true}, particles_);
  }
}

void Frame::draw_views(std::span<const View> views, const View& whole,
                       std::span<Ogre::RenderTarget* const> targets, glm::ivec2 size) {
  gpu_.set("pixel_size", 1.0F / Vec2(size));
  gpu_.set("mirror_level", -1e9F);
  if (!show_) {
    gpu_.define(defines(Graphics(Quality::low), false));
    for (std::size_t i = 0; i < views.size(); ++i) {
      gpu_.aim(*targets[i]);
      gpu_.clear_depth();
      views[i].apply(gpu_);
      gpu_.draw(sky_style, dome_);
    }
    return;
  }
  gpu_.define("CASTING");
  draw_shadows(whole);
  const Pass pass = pass_of(whole, graphics_.detail());
  const auto level = world_->water_level(pass);
  const bool mirrors = level && graphics_.has(Effect::mirror);
  for (std::size_t i = 0; mirrors && i < views.size(); ++i) {
    draw_plainly(mirrors_.at(i), size / 2, views[i].mirrored_in(*level), true);
  }
  const bool offscreen = graphics_.offscreen();
  if (offscreen && (!finisher_ || finisher_->size() != size)) {
    finisher_ = std::make_unique<Finisher>(size);
    gpu_.set("scene_depth", finisher_->plate().depth, Sampling::nearest);
  }
  if (graphics_.has(Effect::particles)) {
    particles_.replace(particle_quads(show_->effects.particles(), pass.frustum, pass.eye,
                                      show_->effects.eye_velocity()));
  }
  gpu_.define(defines(graphics_, offscreen));
  std::function<void()> draw_solids = [&] {
    draw_opaque(pass, graphics_);
    draw_marks(pass);
  };
  for (std::size_t i = 0; i < views.size(); ++i) {
    if (mirrors) {
      gpu_.set("mirror_image", mirrors_.at(i)->light, Sampling::smooth);
      gpu_.set("mirror_level", *level);
    }
    if (has_lamps(graphics_) && views.size() > 1) {
      show_->lamps.look_from(views[i], show_->lights);
    }
    gpu_.aim(offscreen ? finisher_->plate().target() : *targets[i]);
    gpu_.clear_depth();
    views[i].apply(gpu_);
    // The second eye makes the first's calls again, and so chooses nothing for itself.
    if (i + 1 < views.size()) {
      draw_solids = gpu_.record(draw_solids);
    } else {
      draw_solids();
    }
    draw_translucent(views[i], pass, level.has_value());
    if (offscreen) {
      finisher_->finish(gpu_, graphics_, *targets[i]);
    }
  }
}

DrawCount Frame::draw(Ogre::RenderTarget& screen, glm::ivec2 size) {
  set_weather();
  if (show_ && !panes_.empty()) {
    gpu_.set("pixel_size", 1.0F / Vec2(size));
    gpu_.set("mirror_level", -1e9F);
    for (const Pane& pane : panes_) {
      draw_pane(screen, size, pane);
    }
    gpu_.aim(screen);  // The interface is drawn through the same viewport.
    return gpu_.take_count();
  }
  const std::array views{View(camera_, static_cast<float>(size.x) / static_cast<float>(size.y))};
  draw_views(views, views.front(), std::array{&screen}, size);
  if (show_ && rear_view_) {
    draw_rear_view(screen, size);
  }
  return gpu_.take_count();
}

DrawCount Frame::draw(const Stereo& stereo, const Texture& panel, Ogre::RenderTarget& screen,
                      glm::ivec2 size) {
  set_weather();
  std::vector<View> views;
  views.reserve(stereo.eyes.size());
  for (const Eye& eye : stereo.eyes) {
    views.emplace_back(camera_, eye);
  }
  const Graphics chosen = std::exchange(graphics_, graphics_.with(Effect::motion_blur, false));
  draw_views(views, View::around(camera_, stereo.eyes), headset_.targets_for(stereo), stereo.size);
  graphics_ = chosen;
  headset_.draw_over(gpu_, stereo, panel);
  headset_.mirror(gpu_, screen, size);
  return gpu_.take_count();
}

}  // namespace hairpin::render
