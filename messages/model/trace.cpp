#include "messages/model/trace.hpp"

#include <fmt/core.h>

#include "messages/text/text.hpp"

namespace tickring {
namespace {

/// SplitMix64's finaliser: every input has its own output, and the outputs look random.
constexpr std::uint64_t scrambled(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
  value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
  return value ^ (value >> 31U);
}

/// The right half of the trace id, which is the part that samplers look at.
std::uint64_t trace_bits(const trace_policy& policy, run_id run) {
  return scrambled(policy.salt + static_cast<std::uint64_t>(run));
}

/// Attempts count from 1, and 0 stands for the run. An id of all zeros is forbidden.
std::uint64_t span_bits(const trace_policy& policy, run_id run, int attempt, int shard) {
  const auto place = (static_cast<std::uint64_t>(attempt) << 32U) + static_cast<std::uint64_t>(shard);
  return scrambled(trace_bits(policy, run) + place) | 1U;
}

void write_hex(char* digits, std::uint64_t bits) {
  constexpr std::string_view alphabet = "0123456789abcdef";
  for (int place = 15; place >= 0; --place, bits >>= 4U) {
    digits[place] = alphabet[bits & 0xFU];
  }
}

std::string hex_of(std::uint64_t bits) {
  std::string digits(16, '0');
  write_hex(digits.data(), bits);
  return digits;
}

/// SkyWalking takes names of up to 50 characters.
std::string sw8_name(std::string_view name) {
  return to_base64(clean_text(name, 46));
}

}  // namespace

bool trace_policy::is_sampled(run_id run) const {
  constexpr auto fractions = static_cast<double>(std::uint64_t{1} << 32U);
  return static_cast<double>(trace_bits(*this, run) >> 32U) < sample_ratio * fractions;
}

std::string trace_policy::trace_id(run_id run) const {
  return hex_of(scrambled(salt) | 1U) + hex_of(trace_bits(*this, run));
}

std::string trace_policy::run_span_id(run_id run) const {
  return attempt_span_id(run, 0, 0);
}

std::string trace_policy::attempt_span_id(run_id run, int attempt, int shard) const {
  return hex_of(span_bits(*this, run, attempt, shard));
}

// Every fire comes through here, so the digits are written in place.
void append_traceparent(std::string& text, const trigger& what) {
  const auto& policy = *what.tracing;
  const auto start = text.size();
  text += "00-00000000000000000000000000000000-0000000000000000-00";
  write_hex(&text[start + 3], scrambled(policy.salt) | 1U);
  write_hex(&text[start + 19], trace_bits(policy, what.run));
  write_hex(&text[start + 36], span_bits(policy, what.run, what.attempt, what.shard));
  text.back() = policy.is_sampled(what.run) ? '1' : '0';
}

std::string traceparent_of(const trigger& what) {
  std::string text;
  if (context_of(what) != trace_context::none) {
    append_traceparent(text, what);
  }
  return text;
}

std::string sw8_of(const trigger& what, std::string_view peer) {
  const auto& policy = *what.tracing;
  return fmt::format(
      "{:d}-{}-{}-0-{}-{}-{}-{}", policy.is_sampled(what.run), to_base64(policy.trace_id(what.run)),
      to_base64(policy.attempt_span_id(what.run, what.attempt, what.shard)), sw8_name("tickring"),
      sw8_name(policy.instance), sw8_name(what.job->spec.name), sw8_name(peer));
}

}  // namespace tickring
