#include "actors/process/folder_lock.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <cstring>

#include "messages/text/input_error.hpp"

namespace tickring {
namespace {

constexpr std::string_view folders_lock = "lock";

// A lock on the open file, like `flock`'s, but of the kind that can be asked about without taking it.
constexpr struct flock whole_file{.l_type = F_WRLCK, .l_whence = SEEK_SET};

}  // namespace

builtin::descriptor open_private_file(const std::filesystem::path& file) {
  const int number = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (number < 0) {
    throw input_error(fmt::format("cannot open {}: {}", file.string(), std::strerror(errno)));
  }
  return {number, "open"};
}

builtin::descriptor lock_file(const std::filesystem::path& file, const std::filesystem::path& guarded) {
  auto held = open_private_file(file);
  auto lock = whole_file;
  if (fcntl(held.number(), F_OFD_SETLK, &lock) == 0) {
    return held;
  }
  if (errno == EAGAIN || errno == EACCES) {
    throw std::runtime_error(fmt::format(
        "{} is in use by another Tickring server or executor, and only one may use it; stop that one first",
        guarded.string()));
  }
  throw std::runtime_error(fmt::format("cannot lock {}: {}", file.string(), std::strerror(errno)));
}

builtin::descriptor lock_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    throw input_error(fmt::format("cannot make the data folder {}: {}", folder.string(), error.message()));
  }
  // One that holds other things is the user's to share. Our files in it are private anyway.
  if (std::filesystem::is_empty(folder, error)) {
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
  }
  return lock_file(folder / folders_lock, folder);
}

bool is_folder_locked(const std::filesystem::path& folder) {
  const int number = open((folder / folders_lock).c_str(), O_RDONLY | O_CLOEXEC);
  if (number < 0) {
    return false;
  }
  const builtin::descriptor file(number, "open");
  auto lock = whole_file;
  return fcntl(file.number(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

}  // namespace tickring
