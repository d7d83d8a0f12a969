#pragma once

#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <memory>
#include <optional>

#include "actors/executors/xxl/call.hpp"
#include "actors/executors/xxl/peer.hpp"
#include "actors/executors/xxl/response_reader.hpp"

namespace tickring::xxl {

/// Naming the executor's type spares each operation a type-erased copy of it.
using io_timer =
    asio::basic_waitable_timer<std::chrono::steady_clock, asio::wait_traits<std::chrono::steady_clock>,
                               asio::io_context::executor_type>;

class connection_pool;

/// One keep-alive connection, with at most one request in flight. It never sends a request twice.
class connection : public std::enable_shared_from_this<connection> {
public:
  connection(asio::io_context& io, connection_pool& pool, std::size_t max_body_bytes);

  void open(peer& server);

  /// Where the next request is put together.
  std::string& request_bytes() {
    return request_;
  }

  /// Writes `request_bytes()`.
  void send(call what);

  const std::optional<call>& in_flight() const {
    return in_flight_;
  }

  /// For an idle connection: from when the peer might close it under a request.
  steady_time usable_until() const {
    return deadline_;
  }

  /// Resets the connection, and tells the pool nothing more.
  void close();

private:
  using socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;
  using error_code = boost::system::error_code;

  void connect(const peer::endpoints& endpoints);
  void on_connected();
  void become_ready();
  void read();
  void on_read(error_code error, std::size_t count);
  void parse();
  void finish_response();
  void set_deadline(steady_time deadline);
  void give_up_on_reply();
  void fail(call_failure failure, const std::string& why);

  connection_pool* pool_;  ///< Null once closed.
  std::size_t max_body_bytes_;
  socket socket_;
  std::optional<asio::ssl::stream<socket&>> tls_;
  bool established_ = false;
  bool writing_ = false;

  io_timer timer_;
  steady_time deadline_{};
  steady_time timer_set_for_ = steady_time::max();

  std::optional<call> in_flight_;
  std::string request_;
  boost::beast::flat_buffer received_;
  std::optional<response_reader> reader_;
  std::string body_;
};

}  // namespace tickring::xxl
