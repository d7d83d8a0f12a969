#pragma once

#include <filesystem>

#include "actors/process/descriptor.hpp"

namespace tickring {

/// Opens or makes a file that only its owner may read. Throws `input_error`.
builtin::descriptor open_private_file(const std::filesystem::path& file);

/// Locks `file` for as long as the descriptor is open. If another holds it, throws an error that names
/// `guarded`.
builtin::descriptor lock_file(const std::filesystem::path& file, const std::filesystem::path& guarded);

/// Makes a server's or an executor's data folder if need be, for its owner alone, and locks it.
builtin::descriptor lock_folder(const std::filesystem::path& folder);

/// Asking does not disturb one that is about to take it.
bool is_folder_locked(const std::filesystem::path& folder);

}  // namespace tickring
