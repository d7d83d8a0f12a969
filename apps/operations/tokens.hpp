#pragma once

#include <boost/json/fwd.hpp>
#include <optional>
#include <string>

#include "apps/operations/context.hpp"
#include "apps/operations/paging.hpp"
#include "storage/access/credentials.hpp"

namespace tickring::operations {

// People manage their own API tokens, and admins everyone's.

boost::json::object to_json(const storage::credential_record& token);

page<storage::credential_record> list_tokens(context& call, const std::optional<std::string>& user,
                                             const page_request& request);

struct new_token {
  storage::credential_record record;
  std::string secret;  ///< It is not stored, so it cannot be shown again.
};

/// For the caller, unless `user` is set. With no `lifetime` it never expires.
new_token create_token(context& call, const std::string& name, const std::optional<std::string>& user,
                       std::optional<duration> lifetime);

void revoke_token(context& call, storage::credential_id id);

}  // namespace tickring::operations
