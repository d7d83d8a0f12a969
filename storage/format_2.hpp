#pragma once

#include "storage/database.hpp"

namespace tickring::storage {

/// From format 1. It is safe to repeat, as MySQL keeps the new columns if the rest is rolled back.
void migrate_to_format_2(database& db);

/// The step of it that works out a code from the words of each reason.
void give_reasons_their_codes(database& db);

}  // namespace tickring::storage
