#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "messages/model/executor.hpp"

namespace tickring {

/// Which headers carry a trace's context. SkyWalking's `sw8` goes beside W3C's `traceparent`.
enum class trace_context { none, w3c, skywalking };
constexpr std::array<std::string_view, 3> names_of(trace_context /*tag*/) {
  return {"none", "w3c", "skywalking"};
}

/// A run is a trace. Its ids, and whether it is sampled, follow from the run's id and the store's salt, so
/// they are stored nowhere, and are the same on every node and after a restart.
struct trace_policy {
  std::uint64_t salt = 0;
  double sample_ratio = 1;
  trace_context context = trace_context::w3c;
  bool exported = false;
  std::string instance;  ///< This node, for SkyWalking.

  bool operator==(const trace_policy&) const = default;

  bool is_sampled(run_id run) const;

  // In lower-case hex.
  std::string trace_id(run_id run) const;
  std::string run_span_id(run_id run) const;
  std::string attempt_span_id(run_id run, int attempt, int shard) const;
};

/// Appends the value of `traceparent`, whose parent is the attempt's span.
void append_traceparent(std::string& text, const trigger& what);

/// Empty if no context is sent.
std::string traceparent_of(const trigger& what);

/// The value of `sw8`. `peer` names what is called.
std::string sw8_of(const trigger& what, std::string_view peer);

inline trace_context context_of(const trigger& what) {
  return what.tracing != nullptr ? what.tracing->context : trace_context::none;
}

}  // namespace tickring
