#pragma once

#include <boost/json/fwd.hpp>
#include <cstddef>

#include "messages/model/job.hpp"

namespace tickring {

/// A document that is read in parts. Its functions throw `input_error`.
struct document_draft : jobs_document {
  std::size_t calendar_dates = 0;

  /// Appends the entries of a value that has a document's shape.
  void add(const boost::json::value& part);

  /// Checks the rules between the entries.
  jobs_document finish() &&;
};

}  // namespace tickring
