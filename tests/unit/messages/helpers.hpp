#pragma once

#include <catch2/catch.hpp>
#include <fstream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "messages/document/jobs_file.hpp"
#include "messages/time/time_text.hpp"

namespace tickring::testing {

inline due_time utc(std::string_view text) {
  return second_of(parse_instant(text, "UTC"));
}

/// The error that `step` throws, as a user would see it; "accepted" if there is none.
template <class Step>
std::string refusal_of(Step step) {
  try {
    step();
  } catch (const input_error& error) {
    return explain(error, "f");
  }
  return "accepted";
}

inline std::string file_text(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream{path}.rdbuf();
  return text.str();
}

/// Seeded choices for property tests.
class dice {
public:
  explicit dice(unsigned seed) : engine_(seed) {}

  int between(int low, int high) {
    return std::uniform_int_distribution{low, high}(engine_);
  }

  bool one_in(int count) {
    return between(1, count) == 1;
  }

  /// A place in something of this size, or just after it.
  std::size_t place_in(std::size_t size) {
    return std::uniform_int_distribution<std::size_t>{0, size}(engine_);
  }

  std::string pick(const std::vector<std::string>& choices) {
    return choices.at(place_in(choices.size() - 1));
  }

private:
  std::mt19937 engine_;
};

}  // namespace tickring::testing
