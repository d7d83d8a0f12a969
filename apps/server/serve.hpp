#pragma once

#include "apps/server/settings.hpp"

namespace tickring {

/// Runs the server until a signal stops it, and then ends the process. Throws if it cannot start.
[[noreturn]] void serve(serve_settings settings);

}  // namespace tickring
