#include "client/render/gpu.hpp"

#include <map>
#include <optional>

#include <OgreHighLevelGpuProgram.h>
#include <OgreHighLevelGpuProgramManager.h>
#include <OgreRenderSystem.h>
#include <OgreRenderTarget.h>
#include <OgreRoot.h>
#include <OgreTextureManager.h>
#include <OgreViewport.h>

#include "core/base/error.hpp"

namespace hairpin::render {
namespace {

struct Uniform {
  std::vector<float> floats;
  std::shared_ptr<Ogre::Texture> texture;
  Sampling sampling = Sampling::smooth;
};

using Uniforms = std::map<std::string, Uniform, std::less<>>;

/// One compiled file, and where its uniforms come from.
struct Shader {
  Ogre::HighLevelGpuProgramPtr program;
  Ogre::GpuProgramParametersSharedPtr parameters;
  std::vector<std::pair<const Uniform*, const Ogre::GpuConstantDefinition*>> inputs;
};

Shader compile(const std::string& file, const std::string& defines, Uniforms& uniforms) {
  const auto type = file.ends_with(".vert") ? Ogre::GPT_VERTEX_PROGRAM : Ogre::GPT_FRAGMENT_PROGRAM;
  Shader shader;
  shader.program = Ogre::HighLevelGpuProgramManager::getSingleton().createProgram(
      file + " " + defines, Ogre::RGN_DEFAULT, "glsl", type);
  shader.program->setSourceFile(file);
  shader.program->setPreprocessorDefines(defines);
  shader.program->load();
  if (shader.program->hasCompileError()) {
    throw Error("The shader {} does not compile here, with {}.", file, defines);
  }
  shader.parameters = shader.program->createParameters();
  for (const auto& [name, definition] : shader.program->getConstantDefinitions().map) {
    shader.inputs.emplace_back(&uniforms[name], &definition);
  }
  return shader;
}

Ogre::ColourBlendState blend_state(Blend blend) {
  Ogre::ColourBlendState state;
  const bool first = blend == Blend::least_first;
  const bool last = blend == Blend::least_last || blend == Blend::replace_last;
  state.writeR = state.writeG = !last;
  state.writeB = state.writeA = !first;
  if (blend == Blend::replace || blend == Blend::replace_last) {
    return state;
  }
  state.destFactor = blend == Blend::over   ? Ogre::SBF_ONE_MINUS_SOURCE_ALPHA
                     : blend == Blend::veil ? Ogre::SBF_SOURCE_ALPHA
                                            : Ogre::SBF_ONE;
  state.sourceFactorAlpha = Ogre::SBF_ZERO;
  state.destFactorAlpha = Ogre::SBF_ONE;
  state.operation = state.alphaOperation = first || last ? Ogre::SBO_MIN : Ogre::SBO_ADD;
  return state;
}

Ogre::SamplerPtr make_sampler(Sampling sampling) {
  Ogre::SamplerPtr sampler = Ogre::TextureManager::getSingleton().createSampler();
  const bool tiled = sampling == Sampling::tiled || sampling == Sampling::tiled_finely;
  const auto filter = sampling == Sampling::nearest ? Ogre::FO_POINT : Ogre::FO_LINEAR;
  sampler->setFiltering(filter, filter, tiled ? Ogre::FO_POINT : Ogre::FO_NONE);
  sampler->setAddressingMode(tiled ? Ogre::TAM_WRAP : Ogre::TAM_CLAMP);
  sampler->setAnisotropy(1);
  sampler->setCompareEnabled(sampling == Sampling::compare);
  sampler->setCompareFunction(Ogre::CMPF_LESS_EQUAL);
  return sampler;
}

}  // namespace

struct Gpu::State {
  Ogre::RenderSystem& system = *Ogre::Root::getSingleton().getRenderSystem();
  Uniforms uniforms;
  std::map<std::pair<std::string, std::string>, Shader> shaders;
  std::map<Sampling, Ogre::SamplerPtr> samplers;
  std::string defines;
  GpuMesh screen{{{{Vec3(-1, -1, 0)}, {Vec3(3, -1, 0)}, {Vec3(-1, 3, 0)}}, {0, 1, 2}}};
  DrawCount count;
  std::optional<std::vector<std::function<void()>>> recording;

  Shader& shader(std::string file, std::string_view define) {
    std::pair key(std::move(file),
                  fmt::format("{}{}{}", defines, define.empty() ? "" : ",", define));
    const auto found = shaders.find(key);
    return found != shaders.end()
               ? found->second
               : shaders.emplace(key, compile(key.first, key.second, uniforms)).first->second;
  }

  /// Gives a shader its uniforms. A texture that is not yet in `taken` gets the next unit.
  void feed(const Shader& shader, std::vector<const Uniform*>& taken) {
    for (const auto& [uniform, definition] : shader.inputs) {
      if (!definition->isSampler()) {
        std::copy_n(
            uniform->floats.data(),
            std::min(uniform->floats.size(), definition->elementSize * definition->arraySize),
            shader.parameters->getFloatPointer(definition->physicalIndex));
        continue;
      }
      const auto unit = static_cast<std::size_t>(std::ranges::find(taken, uniform) - taken.begin());
      *shader.parameters->getIntPointer(definition->physicalIndex) = static_cast<int>(unit);
      if (unit == taken.size()) {
        taken.push_back(uniform);
        system._setTexture(unit, uniform->texture != nullptr, uniform->texture);
        system._setSampler(unit, *samplers.at(uniform->sampling));
      }
    }
    system.bindGpuProgramParameters(shader.program->getType(), shader.parameters, Ogre::GPV_ALL);
  }
};

Gpu::Gpu() : state_(std::make_unique<State>()) {
  for (const Sampling each : {Sampling::nearest, Sampling::smooth, Sampling::tiled,
                              Sampling::tiled_finely, Sampling::compare}) {
    state_->samplers[each] = make_sampler(each);
  }
}

Gpu::~Gpu() = default;

void Gpu::define(std::string defines) {
  state_->defines = std::move(defines);
}

void Gpu::set_filtering(bool trilinear, unsigned anisotropy) {
  Ogre::Sampler& sampler = *state_->samplers.at(Sampling::tiled_finely);
  sampler.setFiltering(Ogre::FT_MIP, trilinear ? Ogre::FO_LINEAR : Ogre::FO_POINT);
  sampler.setAnisotropy(anisotropy);
}

void Gpu::set_floats(std::string_view name, std::span<const float> values) {
  state_->uniforms[std::string(name)].floats.assign(values.begin(), values.end());
  if (state_->recording) {
    state_->recording->emplace_back(
        [this, name = std::string(name), copy = std::vector(values.begin(), values.end())] {
          set_floats(name, copy);
        });
  }
}

void Gpu::set(std::string_view name, const Texture& texture, Sampling sampling) {
  state_->uniforms[std::string(name)] = {{}, texture.ogre(), sampling};
  if (state_->recording) {
    state_->recording->emplace_back(
        [this, name = std::string(name), texture, sampling] { set(name, texture, sampling); });
  }
}

void Gpu::set_target(Ogre::RenderTarget& target, glm::vec4 tile, bool mirrored) {
  Ogre::Viewport* viewport =
      target.getNumViewports() > 0 ? target.getViewport(0) : target.addViewport(nullptr);
  // Ogre rounds down.
  const Vec2 nudge = 0.01F / Vec2(target.getWidth(), target.getHeight());
  viewport->setDimensions(tile.x + nudge.x, tile.y + nudge.y, tile.z + nudge.x, tile.w + nudge.y);
  state_->system._setViewport(viewport);
  state_->system.setScissorTest(false);
  // Ogre expects pictures in textures to be upside down, and ours are not.
  state_->system.setInvertVertexWinding(target.requiresTextureFlipping() != mirrored);
}

void Gpu::clear_depth() {
  state_->system.clearFrameBuffer(Ogre::FBT_DEPTH | Ogre::FBT_STENCIL);
}

void Gpu::clear_to_white() {
  state_->system.clearFrameBuffer(Ogre::FBT_COLOUR, Ogre::ColourValue::White);
}

void Gpu::clear_to_black() {
  state_->system.clearFrameBuffer(Ogre::FBT_COLOUR, Ogre::ColourValue::Black);
}

std::function<void()> Gpu::record(const std::function<void()>& drawing) {
  state_->recording.emplace();
  drawing();
  return [steps = std::exchange(state_->recording, std::nullopt).value()] {
    for (const auto& step : steps) {
      step();
    }
  };
}

void Gpu::draw(const Material& material, GpuMesh& mesh, std::span<const Instance> instances) {
  if (mesh.triangles() == 0) {
    return;
  }
  if (state_->recording) {
    state_->recording->emplace_back(
        [this, material, &mesh, copy = std::vector(instances.begin(), instances.end())] {
          draw(material, mesh, copy);
        });
  }
  Ogre::RenderSystem& system = state_->system;
  const std::array shaders{
      &state_->shader(std::string(material.vertex) + ".vert", material.define),
      &state_->shader(std::string(material.fragment) + ".frag", material.define)};
  for (const Shader* shader : shaders) {
    system.bindGpuProgram(shader->program->_getBindingDelegate());
  }
  std::vector<const Uniform*> textures;
  for (const Shader* shader : shaders) {
    state_->feed(*shader, textures);
  }
  system.setColourBlendState(blend_state(material.blend));
  system._setDepthBufferParams(material.depth != Depth::ignore, material.depth == Depth::write);
  const float bias = material.depth == Depth::decal ? 2 : 0;
  system._setDepthBias(bias, bias);
  system._setCullingMode(material.two_sided ? Ogre::CULL_NONE : Ogre::CULL_CLOCKWISE);
  system._render(mesh.operation(instances));
  ++state_->count.calls;
  state_->count.shadow_calls += material.vertex == "caster" ? 1 : 0;
  state_->count.triangles +=
      static_cast<std::int64_t>(mesh.triangles() * std::max<std::size_t>(instances.size(), 1));
}

void Gpu::fill(std::string_view fragment, const Texture* source, Blend blend,
               std::string_view define) {
  if (source != nullptr) {
    set("source", *source, Sampling::smooth);
  }
  draw({"screen", fragment, blend, Depth::ignore, true, define}, state_->screen);
}

DrawCount Gpu::take_count() {
  return std::exchange(state_->count, {});
}

}  // namespace hairpin::render
