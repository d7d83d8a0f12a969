#pragma once

#include <string>

#include "messages/model/executor.hpp"

namespace tickring {

/// The results of a run's parents as JSON: `{}` if it has none.
std::string parents_of(const trigger& what);

/// Fills in `${run:due_at}` and `${run:parents}`. Do it after the secrets, so that no result can name one.
std::string fill_run_references(std::string text, const trigger& what);

}  // namespace tickring
