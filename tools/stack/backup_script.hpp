#pragma once

// The SQL that pg_restore prints for a backup. Running it ourselves puts it in one transaction with
// the checks before it and the migrations after it, which pg_restore cannot do.

#include "services/common/postgres.hpp"
#include "tools/stack/process.hpp"

namespace hairpin::stack {

/// Runs `pg_restore`, a command that prints a script, and runs that script in `transaction`. Throws
/// if either fails.
void run_backup_script(Command pg_restore, services::Transaction& transaction);

}  // namespace hairpin::stack
