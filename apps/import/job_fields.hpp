#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "messages/model/job.hpp"

/// Moving from XXL-Job: the import, the cutover, and the way back.
namespace tickring::import {

/// A job in XXL-Job's own terms, as its table and its forms have it.
struct job_fields {
  std::string name;
  std::string author;
  std::string alarm_email;
  std::string schedule_type;
  std::string schedule_conf;
  std::string misfire;
  std::string route;
  std::string block;
  std::string param;
  std::int64_t timeout = 0;
  std::int64_t retries = 0;
  std::string glue_type;
  std::string handler;
  std::string glue_source;
};

/// A field that could not be taken as it is.
struct field_remark {
  std::string text;
  bool is_fault = true;  ///< XXL-Job's forms would have refused it.
};

/// A job with XXL-Job's defaults, and no name or action yet.
job_spec blank_job();

/// The nearest that XXL-Job has to each setting.
job_fields fields_of(const job_spec& spec);

/// Changes `spec` where `wanted` differs from its `fields_of`, so that what XXL-Job cannot express is kept.
std::vector<field_remark> set_fields(job_spec& spec, const job_fields& wanted);

/// The e-mail channels that stand for a job's alarm addresses. Each is named by its address.
std::vector<channel_spec> mail_channels_of(const job_spec& spec);

/// Throws `input_error`.
schedule_spec read_schedule(std::string_view type, std::string_view conf);

/// Unset for `BEAN`, and for what XXL-Job does not know.
std::optional<script_language> language_of_glue(std::string_view glue_type);

/// A valid name that is like `text`, with room for a number after it.
std::string name_like(std::string_view text);

/// The addresses in a list with commas, each once. One with no scheme gets `http://`.
std::vector<std::string> addresses_in(std::string_view list);

/// The whole numbers in a list with commas.
std::vector<std::int64_t> ids_in(std::string_view list);

}  // namespace tickring::import
