#pragma once

#include <string>

#include "storage/database.hpp"

namespace tickring::storage {

enum class failure_kind { other, connection_lost, lock_timeout, already_defined };

class server_error : public store_error {
public:
  server_error(failure_kind kind, const std::string& cause) : store_error(cause), kind_(kind) {}

  failure_kind kind() const {
    return kind_;
  }

private:
  failure_kind kind_;
};

}  // namespace tickring::storage
