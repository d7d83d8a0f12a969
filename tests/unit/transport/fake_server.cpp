#include "tests/unit/transport/fake_server.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <sys/socket.h>

#include <array>
#include <boost/algorithm/string/find.hpp>
#include <catch2/catch.hpp>

#include "actors/process/quiet_thread.hpp"

namespace tickring::testing {

std::string seen_request::target() const {
  return head.substr(0, head.find(" HTTP/"));
}

std::string seen_request::header(const std::string& name) const {
  const auto found = boost::ifind_first(head, "\r\n" + name + ": ");
  return {found.end(), std::find(found.end(), head.end(), '\r')};
}

seen_request split_message(const std::string& message) {
  const auto gap = message.find("\r\n\r\n");
  return {message.substr(0, gap), message.substr(gap + 4)};
}

scripted_reply http_reply(int status, const std::string& body, const std::string& more_headers) {
  return {fmt::format("HTTP/1.1 {} X\r\nContent-Length: {}\r\n{}\r\n{}", status, body.size(), more_headers,
                      body)};
}

std::filesystem::path make_certificate(const std::filesystem::path& folder) {
  auto file = folder / "localhost.pem";
  const auto command = fmt::format(
      "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=localhost "
      "-addext subjectAltName=DNS:localhost -keyout - -out - >'{}' 2>/dev/null",
      file.string());
  REQUIRE(std::system(command.c_str()) == 0);
  return file;
}

reserved_port::reserved_port() : socket(::socket(AF_INET, SOCK_STREAM, 0), "socket") {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  REQUIRE(bind(socket.number(), reinterpret_cast<sockaddr*>(&address), size) == 0);
  REQUIRE(getsockname(socket.number(), reinterpret_cast<sockaddr*>(&address), &size) == 0);
  number = ntohs(address.sin_port);
}

std::string reserved_port::url(const std::string& origin) const {
  return fmt::format("{}:{}/", origin, number);
}

fake_server::fake_server(script reply_to, const std::filesystem::path& certificate)
    : reply_to_(std::move(reply_to)) {
  if (!certificate.empty()) {
    tls_.reset(SSL_CTX_new(TLS_server_method()));
    REQUIRE(SSL_CTX_use_certificate_chain_file(tls_.get(), certificate.c_str()) == 1);
    REQUIRE(SSL_CTX_use_PrivateKey_file(tls_.get(), certificate.c_str(), SSL_FILETYPE_PEM) == 1);
  }
  REQUIRE(listen(socket.number(), 128) == 0);
  acceptor_ = quiet_thread("fake-accept", [this] {
    for (int client = 0; (client = accept(socket.number(), nullptr, nullptr)) >= 0;) {
      ++connections;
      clients_.emplace_back(client, "accept");
      threads_.push_back(quiet_thread("fake-serve", [this, client] { serve(client); }));
    }
  });
}

fake_server::~fake_server() {
  shutdown(socket.number(), SHUT_RDWR);
  acceptor_.join();
  for (const auto& client : clients_) {
    shutdown(client.number(), SHUT_RDWR);
  }
  for (auto& thread : threads_) {
    thread.join();
  }
}

std::vector<seen_request> fake_server::requests() const {
  const std::lock_guard lock(mutex_);
  return requests_;
}

void fake_server::serve(int client) {
  const std::unique_ptr<BIO, decltype(&BIO_free_all)> stream(
      tls_ ? BIO_push(BIO_new_ssl(tls_.get(), 0), BIO_new_socket(client, BIO_NOCLOSE))
           : BIO_new_socket(client, BIO_NOCLOSE),
      BIO_free_all);
  std::string received;
  std::array<char, 16 * 1024> bytes{};
  for (bool open = true; open;) {
    const int count = BIO_read(stream.get(), bytes.data(), static_cast<int>(bytes.size()));
    if (count <= 0) {
      resets += count < 0 && errno == ECONNRESET ? 1 : 0;
      break;
    }
    if (received.append(bytes.data(), count).find("\r\n\r\n") == std::string::npos) {
      continue;
    }
    const auto request = split_message(received);
    const auto length = std::stoul("0" + request.header("Content-Length"));
    if (request.body.size() < length) {
      continue;
    }
    if (request.body.size() > length) {
      saw_pipelining = true;
    }
    received.clear();
    {
      const std::lock_guard lock(mutex_);
      requests_.push_back(request);
    }
    const auto reply = reply_to_(request);
    BIO_write(stream.get(), reply.bytes.data(), static_cast<int>(reply.bytes.size()));
    open = !reply.close;
  }
  shutdown(client, SHUT_WR);
  ++closed;
}

}  // namespace tickring::testing
