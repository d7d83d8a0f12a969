#pragma once

#include <filesystem>

#include "actors/transport/builtin/active_run.hpp"

namespace tickring::builtin {

/// Makes an HTTP job's request; the response's body is its output. Throws if the request cannot be built.
verdict run_http_job(active_run& run, const std::filesystem::path& ca_file);

}  // namespace tickring::builtin
