#include "client/screens/flows/loading.hpp"

namespace hairpin::screens {

void Loading::run(const std::function<Continuation(shell::Progress&)>& work) {
  tasks_.start([work, progress = progress_](const auto&) { return work(*progress); });
}

void Loading::sign_in(const std::function<void(const api::Credentials&)>& then) {
  progress_->begin("Signing in", 0);
  context_.identity.sign_in(tasks_, then);
}

void Loading::load_chosen_track(bool reversed, const Continuation& then) {
  context_.backdrop.load_chosen_track(tasks_, progress_, reversed, then);
}

}  // namespace hairpin::screens
