#pragma once

#include "actors/executors/builtin/active_run.hpp"
#include "actors/http/shared_authorities.hpp"

namespace tickring::builtin {

/// Makes an HTTP job's request; the response's body is its output. Throws if the request cannot be built.
verdict run_http_job(active_run& run, shared_authorities& authorities);

/// Closes the connections that this thread's `at_least_once` jobs left open for one another.
void close_kept_connections();

}  // namespace tickring::builtin
