#include "messages/model/run_references.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "messages/time/time_text.hpp"

namespace tickring {

std::string parents_of(const trigger& what) {
  return what.parents ? *what.parents : "{}";
}

std::string fill_run_references(std::string text, const trigger& what) {
  if (text.find("${run:") != std::string::npos) {
    boost::replace_all(text, "${run:due_at}", format_time(what.due_at));
    boost::replace_all(text, "${run:parents}", parents_of(what));
  }
  return text;
}

}  // namespace tickring
