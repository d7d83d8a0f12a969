#pragma once

#include <soci/soci.h>

#include <string>

#include "storage/database.hpp"

namespace tickring::storage {

/// What all dialects do alike through SOCI: single statements, with their parameters and rows.
class soci_database : public database {
public:
  std::int64_t execute(std::string_view sql, const parameters& values) override;

protected:
  void fetch(std::string_view sql, const parameters& values, std::span<column> columns) override;

  /// Throws the `store_error` for a failure. SOCI's own `what()` holds the bound values.
  [[noreturn]] virtual void fail(const soci::soci_error& error);

  soci::session& session() {
    return session_;
  }

private:
  soci::session session_;
};

/// `a, b, c`, with each name put through `pattern`, in which `{0}` stands for it.
std::string column_list(std::span<const std::string_view> names, std::string_view pattern = "{0}",
                        std::string_view separator = ", ");

}  // namespace tickring::storage
