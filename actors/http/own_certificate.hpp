#pragma once

#include <string>

#include "messages/model/certificate_term.hpp"

struct ssl_ctx_st;

namespace tickring {

/// The term of the certificate that `context` shows to its peers. It must have one.
certificate_term own_certificate_term(const ssl_ctx_st* context, std::string use);

}  // namespace tickring
