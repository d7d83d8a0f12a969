#include "actors/http/curl_guard.hpp"

#include <array>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "actors/http/address_guard.hpp"

namespace tickring {
namespace {

void require_taken(CURLcode status) {
  if (status != CURLE_OK) {
    throw std::runtime_error(std::string("cannot prepare the request: ") + curl_easy_strerror(status));
  }
}

}  // namespace

std::filesystem::path authorities_file(const std::filesystem::path& ca_file) {
  // OpenSSL reads the variable by itself, but libcurl does not.
  const std::array<const char*, 3> choices{ca_file.c_str(), std::getenv("SSL_CERT_FILE"),
                                           curl_version_info(CURLVERSION_NOW)->cainfo};
  for (const char* file : choices) {
    if (file != nullptr && *file != '\0') {
      return file;
    }
  }
  return {};
}

curl_guard::curl_guard(CURL* transfer, const std::filesystem::path& ca_file) {
  require_taken(curl_easy_setopt(transfer, CURLOPT_OPENSOCKETFUNCTION, &open_socket));
  require_taken(curl_easy_setopt(transfer, CURLOPT_OPENSOCKETDATA, this));
  // A proxy would resolve the name out of the guard's sight.
  require_taken(curl_easy_setopt(transfer, CURLOPT_PROXY, ""));
  require_taken(curl_easy_setopt(transfer, CURLOPT_NOSIGNAL, 1L));
  // Giving up does not wait for a name server.
  require_taken(curl_easy_setopt(transfer, CURLOPT_QUICK_EXIT, 1L));
  require_taken(curl_easy_setopt(transfer, CURLOPT_CAPATH, static_cast<const char*>(nullptr)));
  require_taken(curl_easy_setopt(transfer, CURLOPT_CAINFO, authorities_file(ca_file).c_str()));
}

const char* curl_guard::objection(CURLcode result) const {
  return result == CURLE_COULDNT_CONNECT && address_refused_
             ? "the URL leads to a link-local or unspecified address, which is not allowed"
             : nullptr;
}

// libcurl asks for each address that it is about to connect to, after redirects too.
curl_socket_t curl_guard::open_socket(void* guard, curlsocktype /*purpose*/, curl_sockaddr* address) {
  if (kind_of_address(address->addr) != address_kind::ordinary) {
    static_cast<curl_guard*>(guard)->address_refused_ = true;
    return CURL_SOCKET_BAD;
  }
  return ::socket(address->family, address->socktype | SOCK_CLOEXEC, address->protocol);
}

}  // namespace tickring
