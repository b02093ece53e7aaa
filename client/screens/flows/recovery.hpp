#pragma once

// Lost passwords, and the codes that replace them. Requests go in `identity.changes()`.

#include "client/shell/context.hpp"

namespace hairpin::screens {

/// Shows the code in one of the server's answers, if it has one.
void show_issued_code(shell::Context& context, const Json& answer);

/// Asks for a code and a new password, and signs in to the account.
void offer_recovery(shell::Context& context, const std::string& name);

/// Asks for the player's password, and replaces their code.
void offer_new_recovery_code(shell::Context& context);

}  // namespace hairpin::screens
