#pragma once

#include "messages/model/executor.hpp"

namespace tickring::builtin {

/// The variables that a job's process sees. Of the server's own it gets only a few that hold no secret.
/// Throws `input_error` for a missing secret.
text_map job_environment(const trigger& what, const text_map& secrets);

}  // namespace tickring::builtin
