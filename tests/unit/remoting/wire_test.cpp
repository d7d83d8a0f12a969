#include <caf/binary_deserializer.hpp>
#include <caf/binary_serializer.hpp>
#include <catch2/catch.hpp>
#include <set>

#include "actors/remoting/member_actor.hpp"
#include "actors/remoting/sockets.hpp"
#include "messages/text/input_error.hpp"

namespace tickring::testing {
namespace {

/// No field is at its default, so one that is left off the wire shows.
std::vector<wire::message> sample_messages() {
  const due_time second{std::chrono::seconds{1'803'859'200}};
  const dispatch_id big = std::int64_t{1} << 40;
  return {
      wire::hello{"tickring/7", "node-a"},
      wire::heartbeat{},
      wire::question{9, question_kind::recall, 3, big, second, 12},
      wire::answer{9, answer_kind::no, "héllo\n", 14, dispatch_memory::active},
      wire::store_changes{5},
      wire::other_nodes{{"a:1", "[::1]:2"}},
      wire::enrolment{true, "no"},
      wire::stage{4, second, {{"key", "value"}}, {{big, big + 1, 3, "{}", second, 2, 1, 3, true, "15m"}, {}}},
      wire::release{4, {big, 2}},
      wire::results_taken{6, true},
      wire::presence{"billing", "tickring://host-1", 77, true},
      wire::receipt{4, {{big, delivery_status::discarded, "busy"}}},
      wire::results{6, {{big, result_kind::timed_out, "late", std::string(300'000, 'x')}}},
  };
}

std::vector<char> bytes_of(wire::envelope sent) {
  std::vector<char> bytes;
  caf::binary_serializer out(nullptr, bytes);
  REQUIRE(!wire::inspect(out, sent));
  return bytes;
}

std::optional<wire::envelope> envelope_in(const std::vector<char>& bytes) {
  caf::binary_deserializer in(nullptr, bytes);
  wire::envelope received;
  return wire::inspect(in, received) ? std::nullopt : std::optional(received);
}

TEST_CASE("every wire type arrives as it was sent, and not at all if it is cut short") {
  std::set<std::size_t> kinds;
  for (const auto& sample : sample_messages()) {
    INFO("kind " << sample.index());
    kinds.insert(sample.index());
    auto bytes = bytes_of({11, 22, sample});
    const auto received = envelope_in(bytes);
    REQUIRE(received.has_value());
    CHECK(received->session == 11);
    CHECK(received->number == 22);
    CHECK((received->body == sample));
    bytes.pop_back();
    CHECK_FALSE(envelope_in(bytes).has_value());
  }
  CHECK(kinds.size() == std::variant_size_v<wire::message>);
}

TEST_CASE("a message of an unknown kind is an error") {
  auto bytes = bytes_of({1, 1, wire::heartbeat{}});
  bytes.back() = std::variant_size_v<wire::message>;
  CHECK_FALSE(envelope_in(bytes).has_value());
}

TEST_CASE("a member's address has a host and a port") {
  for (const auto* good : {"node1:7070", "10.0.0.1:1", "[::1]:65535"}) {
    CHECK(remoting::host_port::parse(good).text() == good);
  }
  for (const auto* bad :
       {"", "7070", "node1", ":7070", "a:", "a:0", "a:65536", "a:7x", "::1:7", "http://a:7"}) {
    CHECK_THROWS_AS(remoting::host_port::parse(bad), input_error);
  }
}

}  // namespace
}  // namespace tickring::testing
