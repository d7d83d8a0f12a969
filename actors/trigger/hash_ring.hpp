#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "messages/model/job.hpp"

namespace tickring {

/// The first four bytes of the text's MD5, little-endian, as XXL-Job hashes.
std::uint32_t ring_hash(std::string_view text);

/// Places jobs on the same executors as XXL-Job's `CONSISTENT_HASH` does.
class hash_ring {
public:
  /// `addresses` is not empty, and is in the group's order.
  explicit hash_ring(const std::vector<std::string>& addresses);

  /// An index into the addresses.
  std::size_t place(job_id job) const;

private:
  std::map<std::uint32_t, std::size_t> points_;
};

}  // namespace tickring
