#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace tickring {

/// Something a user gave us is wrong. `what()` is the cause, in words meant for that user.
class input_error : public std::runtime_error {
public:
  explicit input_error(const std::string& cause, std::string field = {}, int line = 0)
      : std::runtime_error(cause), field_(std::move(field)), line_(line) {}

  /// A path such as `jobs[2].retry.delay`; empty if the fault is not in one field.
  const std::string& field() const {
    return field_;
  }

  /// Counts from 1; 0 if not known.
  int line() const {
    return line_;
  }

private:
  std::string field_;
  int line_;
};

}  // namespace tickring
