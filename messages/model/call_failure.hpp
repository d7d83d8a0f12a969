#pragma once

#include <functional>
#include <stdexcept>
#include <string>

namespace tickring {

/// A call to a service outside failed. `what()` holds no part of a URL and no password, so it may be logged
/// and shown.
class send_error : public std::runtime_error {
public:
  explicit send_error(const std::string& cause, bool for_good = false)
      : std::runtime_error(cause), refused(for_good) {}

  bool refused;  ///< The receiver objects to this very message.
};

/// Such an error as a value, which a message can carry.
struct call_failure {
  std::string cause;     ///< Empty if the call succeeded.
  bool refused = false;  ///< The same call would fail again.
};

inline call_failure failure_of(const std::function<void()>& call) {
  try {
    call();
    return {};
  } catch (const send_error& error) {
    return {error.what(), error.refused};
  } catch (const std::exception& error) {
    return {error.what(), true};
  }
}

}  // namespace tickring
