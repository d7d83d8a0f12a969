#pragma once

#include <boost/json/array.hpp>
#include <memory>
#include <string>
#include <string_view>

namespace tickring::storage {

/// Reads another program's MySQL database, in a session that cannot write, and takes no locks there.
/// Throws `input_error` for the URL, which it never repeats, and `store_error`.
class mysql_reader {
public:
  explicit mysql_reader(std::string_view url);

  /// An object for each row, with each cell as clean text under its column's name. NULLs are left out.
  boost::json::array rows(const std::string& sql);

private:
  std::unique_ptr<void, void (*)(void*)> connection_;
  std::string description_;
};

}  // namespace tickring::storage
