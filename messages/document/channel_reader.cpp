// From JSON values to alert channels.

#include <fmt/format.h>

#include <boost/json/parse.hpp>

#include "messages/document/checks.hpp"
#include "messages/document/job_json.hpp"
#include "messages/document/key_reader.hpp"
#include "messages/schedule/words.hpp"

namespace tickring {
namespace {

constexpr auto email_keys = std::to_array<key_reader<channel_spec>>({
    {"to",
     [](given value, channel_spec& email) {
       email.to = words_from(value);
     }},
    {"from",
     [](given value, channel_spec& email) {
       email.from = word_from(value);
     }},
    {"smtp",
     [](given value, channel_spec& email) {
       email.url = word_from(value);
     }},
    {"username",
     [](given value, channel_spec& email) {
       email.username = word_from(value);
     }},
    {"password",
     [](given value, channel_spec& email) {
       email.secret = text_from(value);
     }},
    {"tls",
     [](given value, channel_spec& email) {
       email.tls = flag_from(value);
     }},
});

constexpr auto amqp_keys = std::to_array<key_reader<channel_spec>>({
    {"url",
     [](given value, channel_spec& amqp) {
       amqp.url = word_from(value);
     }},
    {"exchange",
     [](given value, channel_spec& amqp) {
       amqp.exchange = word_from(value);
     }},
    {"routing_key",
     [](given value, channel_spec& amqp) {
       amqp.routing_key = word_from(value);
     }},
});

/// A channel while its keys are read.
struct channel_draft {
  std::string name;
  bool is_default = false;
  std::string secret;
  std::optional<channel_spec> way;

  void set_way(channel_kind kind, given value) {
    if (way) {
      throw input_error(fmt::format("a channel has only one of {}", fmt::join(names_of(kind), ", ")));
    }
    if (kind == channel_kind::email) {
      way = value.is_object() ? read_keys(value, email_keys) : channel_spec{.to = words_from(value)};
    } else if (kind == channel_kind::amqp && value.is_object()) {
      way = read_keys(value, amqp_keys);
    } else {
      way = channel_spec{.url = word_from(value)};
    }
    way->kind = kind;
  }
};

constexpr auto channel_keys = std::to_array<key_reader<channel_draft>>({
    {"name",
     [](given value, channel_draft& channel) {
       channel.name = word_from(value);
     }},
    {"default",
     [](given value, channel_draft& channel) {
       channel.is_default = flag_from(value);
     }},
    {"webhook",
     [](given value, channel_draft& channel) {
       channel.set_way(channel_kind::webhook, value);
     }},
    {"email",
     [](given value, channel_draft& channel) {
       channel.set_way(channel_kind::email, value);
     }},
    {"slack",
     [](given value, channel_draft& channel) {
       channel.set_way(channel_kind::slack, value);
     }},
    {"dingtalk",
     [](given value, channel_draft& channel) {
       channel.set_way(channel_kind::dingtalk, value);
     }},
    {"feishu",
     [](given value, channel_draft& channel) {
       channel.set_way(channel_kind::feishu, value);
     }},
    {"wecom",
     [](given value, channel_draft& channel) {
       channel.set_way(channel_kind::wecom, value);
     }},
    {"amqp",
     [](given value, channel_draft& channel) {
       channel.set_way(channel_kind::amqp, value);
     }},
    {"secret",
     [](given value, channel_draft& channel) {
       channel.secret = word_from(value);
     }},
});

channel_spec finish_channel(channel_draft draft) {
  if (!draft.way) {
    throw input_error(fmt::format("a channel needs one of {}", fmt::join(names_of(channel_kind{}), ", ")));
  }
  auto spec = std::move(*draft.way);
  spec.name = std::move(draft.name);
  spec.is_default = draft.is_default;
  if (spec.kind == channel_kind::webhook || spec.kind == channel_kind::dingtalk ||
      spec.kind == channel_kind::feishu) {
    spec.secret = std::move(draft.secret);
  } else if (!draft.secret.empty()) {
    throw input_error("'secret' goes only with webhook, dingtalk and feishu", "secret");
  }
  return spec;
}

}  // namespace

channel_spec read_channel(const boost::json::value& value) {
  auto spec = finish_channel(read_keys(value, channel_keys));
  check_channel(spec);
  return spec;
}

channel_spec decode_channel(std::string_view stored) {
  return finish_channel(read_keys(boost::json::parse(stored), channel_keys));
}

std::map<std::string_view, std::vector<std::string_view>> channel_document_keys() {
  return {{"channel", keys_in(channel_keys)}, {"email", keys_in(email_keys)}, {"amqp", keys_in(amqp_keys)}};
}

}  // namespace tickring
