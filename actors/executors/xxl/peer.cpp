#include "actors/executors/xxl/peer.hpp"

#include <algorithm>
#include <boost/asio/post.hpp>

#include "actors/http/address_guard.hpp"
#include "actors/process/quiet_thread.hpp"

namespace tickring::xxl {
namespace {

constexpr std::chrono::seconds name_lifetime{10};

peer::endpoints look_up_blocking(const http_address& address, boost::system::error_code& error) {
  asio::io_context own;
  peer::endpoints found;
  for (const auto& entry : asio::ip::tcp::resolver(own).resolve(
           address.host, std::to_string(address.port), asio::ip::tcp::resolver::numeric_service, error)) {
    found.push_back(entry.endpoint());
  }
  return found;
}

}  // namespace

void peer::resolve(endpoints_handler on_resolved) {
  if (known_.empty()) {
    waiting_.push_back(std::move(on_resolved));
  } else {
    on_resolved(known_, {});
  }
  if (!looking_up_ && (known_.empty() || std::chrono::steady_clock::now() >= fresh_until_)) {
    look_up();
  }
}

void peer::note_connect_failure() {
  fresh_until_ = {};
  if (!known_.empty()) {
    std::rotate(known_.begin(), known_.begin() + 1, known_.end());
  }
}

void peer::look_up() {
  looking_up_ = true;
  boost::system::error_code is_name;
  const auto literal = asio::ip::make_address(address_.host, is_name);
  if (!is_name) {
    take({{literal, address_.port}}, {});
    return;
  }
  // Asio's resolver has one thread for all names, so one that hangs would hold up every link, and shutdown.
  const auto work = [weak_io = io_, weak_self = weak_from_this(), address = address_] {
    boost::system::error_code error;
    std::string failure;
    endpoints found;
    try {
      found = look_up_blocking(address, error);
      failure = error.message();
    } catch (const std::exception& thrown) {
      failure = thrown.what();
    }
    if (const auto io = weak_io.lock()) {
      asio::post(*io, [weak_self, found, failure] {
        if (const auto self = weak_self.lock()) {
          self->take(found, "its name does not resolve: " + failure);
        }
      });
    }
  };
  try {
    quiet_thread("resolver", work).detach();
  } catch (const std::system_error& error) {
    take({}, error.what());
  }
}

void peer::take(endpoints found, std::string failure) {
  looking_up_ = false;
  fresh_until_ = std::chrono::steady_clock::now() + name_lifetime;
  const auto is_link_local = [](const auto& endpoint) {
    return kind_of_address(*endpoint.data()) == address_kind::link_local;
  };
  if (std::erase_if(found, is_link_local) > 0) {
    failure = "it is a link-local address, which is not allowed";
  }
  // The old addresses outlast a name server's outage, and the same ones keep their order.
  if (!found.empty() && !std::is_permutation(found.begin(), found.end(), known_.begin(), known_.end())) {
    known_ = std::move(found);
  }
  for (const auto& on_resolved : std::exchange(waiting_, {})) {
    on_resolved(known_, failure);
  }
}

}  // namespace tickring::xxl
