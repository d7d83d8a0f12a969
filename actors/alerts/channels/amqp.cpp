#include <amqp.h>
#include <amqp_ssl_socket.h>
#include <amqp_tcp_socket.h>
#include <fmt/core.h>
#include <openssl/x509.h>

#include <memory>

#include "actors/alerts/channels/outbound.hpp"
#include "messages/text/text.hpp"

namespace tickring::monitoring {
namespace {

constexpr amqp_channel_t amqp_channel = 1;
/// Each step gets this long. As the heartbeat, it also bounds a write to a broker that has stopped reading.
constexpr int amqp_patience_seconds = 3;

void check_amqp(int status) {
  if (status < 0) {
    throw send_error(amqp_error_string2(status));
  }
}

[[noreturn]] void refuse_as_broker_says(const amqp_method_t& method) {
  amqp_bytes_t text = amqp_cstring_bytes("it did not accept the message");
  if (method.id == AMQP_CONNECTION_CLOSE_METHOD) {
    text = static_cast<const amqp_connection_close_t*>(method.decoded)->reply_text;
  } else if (method.id == AMQP_CHANNEL_CLOSE_METHOD) {
    text = static_cast<const amqp_channel_close_t*>(method.decoded)->reply_text;
  } else if (method.id == AMQP_BASIC_RETURN_METHOD) {
    text = amqp_cstring_bytes("no queue is bound to the routing key");
  }
  throw send_error("the broker refused: " +
                   clean_text({static_cast<const char*>(text.bytes), text.len}, 200));
}

void check_amqp(const amqp_rpc_reply_t& reply) {
  if (reply.reply_type == AMQP_RESPONSE_SERVER_EXCEPTION) {
    refuse_as_broker_says(reply.reply);
  }
  if (reply.reply_type != AMQP_RESPONSE_NORMAL) {
    throw send_error(amqp_error_string2(reply.library_error));
  }
}

void connect_to_broker(amqp_connection_state_t link, std::string url, const call_limits& limits) {
  amqp_connection_info place{};
  check_amqp(amqp_parse_url(url.data(), &place));
  // OpenSSL is the whole process's, and not this library's to shut down.
  amqp_set_initialize_ssl_library(0);
  auto* socket = place.ssl != 0 ? amqp_ssl_socket_new(link) : amqp_tcp_socket_new(link);
  if (socket == nullptr) {
    throw send_error("no socket could be made");
  }
  if (place.ssl != 0) {
    check_amqp(amqp_ssl_socket_set_cacert(
        socket, limits.ca_file.empty() ? X509_get_default_cert_file() : limits.ca_file.c_str()));
  }
  const timeval patience{amqp_patience_seconds, 0};
  check_amqp(amqp_set_handshake_timeout(link, &patience));
  check_amqp(amqp_set_rpc_timeout(link, &patience));
  check_amqp(amqp_socket_open_noblock(socket, place.host, place.port, &patience));
  check_amqp(amqp_login(link, *place.vhost == '\0' ? "/" : place.vhost, 0, AMQP_DEFAULT_FRAME_SIZE,
                        amqp_patience_seconds, AMQP_SASL_METHOD_PLAIN, place.user, place.password));
}

void await_confirm(amqp_connection_state_t link) {
  const timeval patience{amqp_patience_seconds, 0};
  amqp_frame_t frame{};
  check_amqp(amqp_simple_wait_frame_noblock(link, &frame, &patience));
  if (frame.frame_type != AMQP_FRAME_METHOD) {
    throw send_error("the broker sent something other than a confirm");
  }
  if (frame.payload.method.id != AMQP_BASIC_ACK_METHOD) {
    refuse_as_broker_says(frame.payload.method);
  }
}

}  // namespace

void publish_amqp(const channel_spec& channel, const std::string& id, const std::string& json,
                  const call_limits& limits) {
  const std::unique_ptr<amqp_connection_state_t_, decltype(&amqp_destroy_connection)> owner(
      amqp_new_connection(), amqp_destroy_connection);
  auto* link = owner.get();
  connect_to_broker(link, channel.url, limits);
  amqp_channel_open(link, amqp_channel);
  check_amqp(amqp_get_rpc_reply(link));
  amqp_confirm_select(link, amqp_channel);
  check_amqp(amqp_get_rpc_reply(link));

  amqp_basic_properties_t properties{};
  properties._flags =
      AMQP_BASIC_CONTENT_TYPE_FLAG | AMQP_BASIC_DELIVERY_MODE_FLAG | AMQP_BASIC_MESSAGE_ID_FLAG;
  properties.content_type = amqp_cstring_bytes("application/json");
  properties.delivery_mode = AMQP_DELIVERY_PERSISTENT;
  properties.message_id = amqp_cstring_bytes(id.c_str());
  // Unless it is mandatory, the broker also confirms a message that no queue takes.
  constexpr amqp_boolean_t mandatory = 1;
  check_amqp(amqp_basic_publish(link, amqp_channel, amqp_cstring_bytes(channel.exchange.c_str()),
                                amqp_cstring_bytes(channel.routing_key.c_str()), mandatory, 0, &properties,
                                amqp_cstring_bytes(json.c_str())));
  await_confirm(link);
  amqp_connection_close(link, AMQP_REPLY_SUCCESS);
}

}  // namespace tickring::monitoring
