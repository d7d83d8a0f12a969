#include "actors/trigger/hash_ring.hpp"

#include <fmt/core.h>
#include <openssl/evp.h>

#include <array>
#include <boost/endian/conversion.hpp>

namespace tickring {

std::uint32_t ring_hash(std::string_view text) {
  // Fetched once: looking the algorithm up costs more than the hash.
  static const EVP_MD* const md5 = EVP_MD_fetch(nullptr, "MD5", nullptr);
  std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
  EVP_Digest(text.data(), text.size(), digest.data(), nullptr, md5, nullptr);
  return boost::endian::load_little_u32(digest.data());
}

hash_ring::hash_ring(const std::vector<std::string>& addresses) {
  constexpr int points_each = 100;
  for (std::size_t index = 0; index < addresses.size(); ++index) {
    for (int point = 0; point < points_each; ++point) {
      points_[ring_hash(fmt::format("SHARD-{}-NODE-{}", addresses[index], point))] = index;
    }
  }
}

std::size_t hash_ring::place(job_id job) const {
  const auto point = points_.lower_bound(ring_hash(std::to_string(job)));
  return (point == points_.end() ? points_.begin() : point)->second;
}

}  // namespace tickring
