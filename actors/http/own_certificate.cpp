#include "actors/http/own_certificate.hpp"

#include <openssl/ssl.h>

#include <ctime>
#include <utility>

namespace tickring {
namespace {

due_time time_in_certificate(const ASN1_TIME* written) {
  std::tm parts{};
  ASN1_TIME_to_tm(written, &parts);
  return due_time{std::chrono::seconds{timegm(&parts)}};
}

}  // namespace

certificate_term own_certificate_term(const ssl_ctx_st* context, std::string use) {
  const auto* certificate = SSL_CTX_get0_certificate(context);
  return {std::move(use), time_in_certificate(X509_get0_notBefore(certificate)),
          time_in_certificate(X509_get0_notAfter(certificate))};
}

}  // namespace tickring
