#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/context.hpp>
#include <functional>
#include <memory>
#include <vector>

#include "messages/time/time.hpp"
#include "messages/wire/xxl/http_address.hpp"

namespace tickring::xxl {

namespace asio = boost::asio;

/// A server to connect to, and the addresses that its name stands for. Used on the I/O thread only.
class peer : public std::enable_shared_from_this<peer> {
public:
  using endpoints = std::vector<asio::ip::tcp::endpoint>;
  /// With no endpoints, `failure` says why.
  using endpoints_handler = std::function<void(const endpoints&, const std::string& failure)>;

  /// `tls` is null for plain HTTP.
  peer(const std::shared_ptr<asio::io_context>& io, http_address address,
       std::shared_ptr<asio::ssl::context> tls)
      : io_(io), address_(std::move(address)), tls_(std::move(tls)) {}

  const http_address& address() const {
    return address_;
  }

  asio::ssl::context* tls() const {
    return tls_.get();
  }

  /// Gives the addresses that may be connected to, at once if any are known. None is link-local.
  void resolve(endpoints_handler on_resolved);

  /// The next connection starts with another address, and has the name looked up again.
  void note_connect_failure();

private:
  void look_up();
  void take(endpoints found, std::string failure);

  std::weak_ptr<asio::io_context> io_;
  http_address address_;
  std::shared_ptr<asio::ssl::context> tls_;
  endpoints known_;
  steady_time fresh_until_{};
  bool looking_up_ = false;
  std::vector<endpoints_handler> waiting_;
};

}  // namespace tickring::xxl
