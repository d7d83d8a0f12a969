#pragma once

#include <boost/json/fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "apps/operations/context.hpp"
#include "apps/operations/paging.hpp"
#include "apps/operations/precondition.hpp"

namespace tickring::operations {

/// No operation takes or gives a secret's value.
struct secret_view {
  std::string name;
  std::optional<std::string> source;  ///< Shown to admins only.
  std::vector<std::string> groups;
  bool has_value = false;
};

boost::json::object to_json(const secret_view& secret);

/// For an editor, the secrets that their jobs may use.
page<secret_view> list_secrets(context& call, const page_request& request);

/// `source` is `env:VARIABLE` or `file:PATH`. `groups` replaces the earlier grants.
saved<secret_view> put_secret(context& call, const std::string& name, const std::string& source,
                              const std::vector<std::string>& groups);

/// Works while jobs still refer to it: their runs then fail, and say why.
void delete_secret(context& call, const std::string& name);

}  // namespace tickring::operations
