#pragma once

#include "tools/stack/stack.hpp"

namespace CLI {
class App;
}

namespace hairpin::cli {

/// Gives --config to every command that has --data, so call it once they all exist. `up` takes all
/// of the file, and puts the services' part in `settings`. The others take only its data folder.
void add_config_options(CLI::App& app, stack::StackSettings& settings);

}  // namespace hairpin::cli
