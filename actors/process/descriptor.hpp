#pragma once

#include <unistd.h>

#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace tickring::builtin {

/// Owns a file descriptor.
class descriptor {
public:
  descriptor() = default;

  /// Takes what a system call returned. If that failed, throws `std::system_error`, which starts with
  /// `action`.
  descriptor(int number, const char* action) : number_(number) {
    if (number < 0) {
      throw std::system_error(errno, std::generic_category(), action);
    }
  }

  descriptor(descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}

  descriptor& operator=(descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }

  ~descriptor() {
    if (number_ >= 0) {
      ::close(number_);
    }
  }

  /// Negative if there is none, which `poll` skips.
  int number() const {
    return number_;
  }

  /// The caller is to close it.
  int release() {
    return std::exchange(number_, -1);
  }

  /// False if not all of it was written.
  bool write(std::string_view bytes) const {
    return bytes.empty() || ::write(number_, bytes.data(), bytes.size()) == std::ssize(bytes);
  }

private:
  int number_ = -1;
};

}  // namespace tickring::builtin
