#include "actors/http/address_guard.hpp"

#include <arpa/inet.h>

#include <catch2/catch.hpp>

using namespace tickring;

namespace {

address_kind judged(const char* text) {
  sockaddr_in ipv4{.sin_family = AF_INET};
  if (inet_pton(AF_INET, text, &ipv4.sin_addr) == 1) {
    return kind_of_address(reinterpret_cast<const sockaddr&>(ipv4));
  }
  sockaddr_in6 ipv6{.sin6_family = AF_INET6};
  REQUIRE(inet_pton(AF_INET6, text, &ipv6.sin6_addr) == 1);
  return kind_of_address(reinterpret_cast<const sockaddr&>(ipv6));
}

}  // namespace

TEST_CASE("a link-local address is known in every disguise") {
  const auto* text = GENERATE("169.254.0.0", "169.254.169.254", "169.254.255.255", "fe80::1", "febf::1",
                              "::ffff:169.254.169.254", "::169.254.169.254", "64:ff9b::169.254.169.254",
                              "2002:a9fe:a9fe::1", "fd00:ec2::254", "100.100.100.200");
  CAPTURE(text);
  CHECK(judged(text) == address_kind::link_local);
}

TEST_CASE("an unspecified address is known in every disguise") {
  const auto* text = GENERATE("0.0.0.0", "0.1.2.3", "::", "::ffff:0.0.0.0");
  CAPTURE(text);
  CHECK(judged(text) == address_kind::unspecified);
}

TEST_CASE("loopback, private and public addresses are ordinary") {
  const auto* text = GENERATE("127.0.0.1", "::1", "10.0.0.5", "169.253.255.255", "169.255.0.0", "192.0.2.1",
                              "::ffff:10.0.0.5", "fd00::1", "fec0::1", "2001:db8::a9fe:a9fe");
  CAPTURE(text);
  CHECK(judged(text) == address_kind::ordinary);
}
