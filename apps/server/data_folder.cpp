#include "apps/server/data_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <pwd.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "apps/server/settings.hpp"
#include "messages/input_error.hpp"
#include "storage/servers/servers.hpp"
#include "storage/sqlite/sqlite.hpp"

namespace tickring {
namespace {

constexpr std::string_view lock_file = "lock";

// A lock on the open file, like `flock`'s, but of the kind that can be asked about without taking it.
constexpr struct flock whole_file{.l_type = F_WRLCK, .l_whence = SEEK_SET};

std::filesystem::path make_private_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    throw input_error(fmt::format("cannot make the data folder {}: {}", folder.string(), error.message()));
  }
  // One that holds other things is the user's to share. Our files in it are private anyway.
  if (std::filesystem::is_empty(folder, error)) {
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
  }
  return folder;
}

int open_private_file(const std::filesystem::path& file) {
  const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (descriptor < 0) {
    throw input_error(fmt::format("cannot open {}: {}", file.string(), std::strerror(errno)));
  }
  return descriptor;
}

}  // namespace

std::filesystem::path home_folder() {
  if (const auto home = variable_value("HOME")) {
    return *home;
  }
  const auto* account = getpwuid(getuid());
  return account == nullptr ? "/" : account->pw_dir;
}

std::filesystem::path default_data_dir() {
  const std::filesystem::path base = variable_value("XDG_DATA_HOME").value_or(home_folder() / ".local/share");
  return base / "tickring";
}

std::filesystem::path store_file(const std::filesystem::path& data_dir, const std::string& db_url) {
  if (db_url.empty()) {
    return data_dir / "tickring.db";
  }
  for (const std::string_view scheme : {"sqlite://", "sqlite:"}) {
    if (db_url.starts_with(scheme) && db_url.size() > scheme.size()) {
      return std::filesystem::absolute(db_url.substr(scheme.size()));
    }
  }
  // The URL may hold a password, so it is not repeated.
  throw input_error("db: give postgresql://..., mysql://... or sqlite:PATH, or leave it unset");
}

storage::database_opener store_opener(const std::filesystem::path& data_dir, const std::string& db_url) {
  if (storage::is_server_url(db_url)) {
    return storage::server_opener(db_url);
  }
  const auto file = store_file(data_dir, db_url);
  // SQLite would make it readable to all, and gives its side files the same mode.
  if (!std::filesystem::exists(file)) {
    close(open_private_file(file));
  }
  return storage::sqlite_opener(file);
}

void require_store(const std::filesystem::path& data_dir, const std::string& db_url) {
  if (storage::is_server_url(db_url)) {
    return;
  }
  if (const auto store = store_file(data_dir, db_url); !exists(store)) {
    throw input_error(fmt::format("there is no store at {}; name the server's --data-dir", store.string()));
  }
}

bool is_claimed(const std::filesystem::path& data_dir) {
  const int descriptor = open((data_dir / lock_file).c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) {
    return false;
  }
  auto lock = whole_file;
  const bool held = fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
  close(descriptor);
  return held;
}

data_folder_claim::data_folder_claim(const std::filesystem::path& data_dir, const std::string& db_url)
    : store_(storage::is_server_url(db_url) ? std::filesystem::path{} : store_file(data_dir, db_url)),
      folder_lock_(make_private_folder(data_dir) / lock_file, data_dir) {
  if (!store_.empty()) {
    store_lock_.emplace(store_.string() + ".lock", store_);
  }
}

data_folder_claim::file_lock::file_lock(const std::filesystem::path& file,
                                        const std::filesystem::path& guarded)
    : descriptor_(open_private_file(file)) {
  auto lock = whole_file;
  if (fcntl(descriptor_, F_OFD_SETLK, &lock) == 0) {
    return;
  }
  const int cause = errno;
  close(descriptor_);
  if (cause == EAGAIN || cause == EACCES) {
    throw std::runtime_error(fmt::format(
        "{} is in use by another Tickring server, and only one may use it; stop that server first",
        guarded.string()));
  }
  throw std::runtime_error(fmt::format("cannot lock {}: {}", file.string(), std::strerror(cause)));
}

data_folder_claim::file_lock::~file_lock() {
  close(descriptor_);
}

}  // namespace tickring
