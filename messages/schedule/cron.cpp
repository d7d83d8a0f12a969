#include "messages/schedule/cron.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "messages/schedule/cron_field.hpp"
#include "messages/text/text.hpp"
#include "messages/text/words.hpp"

namespace tickring {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 7> cron_nicknames{
    {{"@yearly", "0 0 1 1 *"},
     {"@annually", "0 0 1 1 *"},
     {"@monthly", "0 0 1 * *"},
     {"@weekly", "0 0 * * 0"},
     {"@daily", "0 0 * * *"},
     {"@midnight", "0 0 * * *"},
     {"@hourly", "0 * * * *"}}};

std::vector<int> listed_values(std::string_view list, const cron_field& field, cron_dialect dialect) {
  if (list.empty() || list.starts_with(',') || list.ends_with(',') || list.find(",,") != std::string::npos) {
    throw input_error("the list has an empty item");
  }
  if (list.find('?') != std::string_view::npos) {
    throw input_error(dialect == cron_dialect::quartz
                          ? "'?' stands alone, and only for the day of the month or of the week"
                          : "'?' belongs to the form with 6 fields; is a field missing?");
  }
  std::vector<int> values;
  for (const auto item : pieces_of(list, ",")) {
    const auto more = cron_values(item, field, dialect);
    values.insert(values.end(), more.begin(), more.end());
  }
  return values;
}

std::uint64_t listed_mask(std::string_view list, const cron_field& field, cron_dialect dialect) {
  if (list == "*") {
    return all_values_of(field);
  }
  std::uint64_t mask = 0;
  for (const int value : listed_values(list, field, dialect)) {
    mask |= bit_for(value);
  }
  return mask;
}

void read_quartz_days(std::string_view list, cron_pattern& pattern) {
  if (list.find_first_of("LW") == std::string_view::npos) {
    pattern.days = listed_mask(list == "?" ? "*" : list, day_field, cron_dialect::quartz);
    return;
  }
  for (auto item : pieces_of(list, ",")) {
    const bool workday = item.ends_with('W');
    item.remove_suffix(workday ? 1 : 0);
    if (item == "L" || item.starts_with("L-")) {
      const int before = item == "L" ? 0 : cron_number(item.substr(2), 0, 30, "count after 'L-'");
      (workday ? pattern.workdays_near_the_last : pattern.days_before_last) |= bit_for(before);
    } else if (workday) {
      pattern.workdays_near |= bit_for(cron_number(item, day_field.min, day_field.max, "day before 'W'"));
    } else {
      pattern.days |= listed_mask(item, day_field, cron_dialect::quartz);
    }
  }
}

void read_quartz_weekdays(std::string_view list, cron_pattern& pattern) {
  const auto mark = list.find_first_of("L#");
  if (mark == std::string_view::npos) {
    pattern.weekdays = listed_mask(list == "?" ? "*" : list, quartz_weekday_field, cron_dialect::quartz) >> 1;
    return;
  }
  if (list.find(',') != std::string_view::npos) {
    throw input_error("'L' and '#' cannot be part of a list");
  }
  if (list[mark] == '#') {
    pattern.week = cron_number(list.substr(mark + 1), 1, 5, "week after '#'");
  } else if (mark + 1 < list.size()) {
    throw input_error(fmt::format("{} is not a day of the week", in_quotes(list)));
  } else if (list != "L") {
    pattern.week = cron_pattern::last_week;
  }
  pattern.weekdays =
      bit_for(cron_value(list == "L" ? "SAT" : list.substr(0, mark), quartz_weekday_field) - 1);
}

/// How one dialect reads numbered weekdays, in names; empty if it refuses them.
std::string weekdays_by_name(std::string_view list, const cron_field& field) {
  const auto days = list.substr(0, list.find_first_of("L#"));
  try {
    const auto values = listed_values(days, field, cron_dialect::quartz);
    if (values.size() > 2 && days.find_first_of(",/*") == std::string_view::npos) {
      return cron_names({values.front()}, field) + "-" + cron_names({values.back()}, field);
    }
    return clean_text(cron_names(values, field) + std::string{list.substr(days.size())}, 80);
  } catch (const input_error&) {
    return {};
  }
}

/// With no `?` the expression may be Spring's, where 1 is Monday, or Quartz's, where 1 is Sunday.
void require_named_weekdays(std::string_view list) {
  const auto is_named = [](std::string_view item) {
    return item.find_first_of(capital_letters) == 0;
  };
  if (list == "*" || (list != "L" && std::ranges::all_of(pieces_of(list, ","), is_named))) {
    return;
  }
  auto cause = fmt::format("{} is ambiguous with no '?' in the expression; use names", in_quotes(list));
  const auto spring = weekdays_by_name(list, unix_weekday_field);
  const auto quartz = weekdays_by_name(list, quartz_weekday_field);
  cause += spring.empty() ? ", such as MON-FRI" : fmt::format(": {} if 1 is Monday, as in Spring", spring);
  cause += quartz.empty() ? "" : fmt::format(", or {} if 1 is Sunday, as in Quartz", quartz);
  throw input_error(cause);
}

class cron_parser {
public:
  cron_parser(std::string_view expression, cron_reading reading)
      : expression_(expression), reading_(reading) {
    if (expression.size() > max_cron_bytes) {
      refuse(fmt::format("a cron expression may be up to {} bytes long", max_cron_bytes), expression);
    }
    typed_ = pieces_of(trimmed(expression), blank_chars);
  }

  cron_pattern parse() {
    if (typed_.size() == 1 && typed_[0].starts_with('@')) {
      return parse_cron(meaning_of_nickname());
    }
    if (typed_.size() == 5) {
      read_unix();
    } else if (typed_.size() == 6 || typed_.size() == 7) {
      read_quartz();
    } else {
      refuse_field_count();
    }
    return pattern_;
  }

  /// After `parse`: the fields as they were read.
  std::string tidy_expression() const {
    return fmt::to_string(fmt::join(tidied_, " "));
  }

private:
  [[noreturn]] void refuse(const std::string& cause, std::string_view part) const {
    throw cron_error(cause, static_cast<std::size_t>(part.data() - expression_.data()), part.size());
  }

  [[noreturn]] void refuse_field_count() const {
    const bool has_wide_space = expression_.find("\u3000") != std::string_view::npos ||
                                expression_.find("\u00a0") != std::string_view::npos;
    refuse(
        fmt::format("a cron expression has 5 fields (minute, hour, day of month, month, day of week), or 6 "
                    "with the second first, or 7 with the year last; this has {}{}",
                    typed_.size(), has_wide_space ? ", and a space that is not an ordinary one" : ""),
        expression_);
  }

  std::string_view meaning_of_nickname() const {
    const auto typed = lower_case(typed_[0]);
    std::vector<std::string_view> known;
    for (const auto& [nickname, meaning] : cron_nicknames) {
      if (typed == nickname) {
        return meaning;
      }
      known.push_back(nickname);
    }
    refuse(typed == "@reboot" ? "@reboot has no times: it runs when the server starts"
                              : fmt::format("{} is not one of {}", in_quotes(typed), fmt::join(known, ", ")),
           typed_[0]);
  }

  /// Hands the next field's text to `reader`, and points any error at that field.
  template <class Reader>
  void read_next(const cron_field& field, Reader reader) {
    const auto typed = typed_[tidied_.size()];
    try {
      const auto text = upper_case(typed);
      tidied_.push_back(dialect_ == cron_dialect::quartz ? tidy_cron_field(text, field, reading_) : text);
      reader(tidied_.back());
    } catch (const input_error& error) {
      refuse(fmt::format("{} field: {}", field.name, error.what()), typed);
    }
  }

  void read_mask(const cron_field& field, std::uint64_t& mask) {
    read_next(field, [&](std::string_view list) { mask = listed_mask(list, field, dialect_); });
  }

  void read_unix() {
    dialect_ = cron_dialect::unix_cron;
    pattern_.seconds = bit_for(0);
    read_mask(minute_field, pattern_.minutes);
    read_mask(hour_field, pattern_.hours);
    read_mask(day_field, pattern_.days);
    read_mask(month_field, pattern_.months);
    read_mask(unix_weekday_field, pattern_.weekdays);
    pattern_.either_day = !typed_[2].starts_with('*') && !typed_[4].starts_with('*');
  }

  void read_quartz() {
    read_mask(second_field, pattern_.seconds);
    read_mask(minute_field, pattern_.minutes);
    read_mask(hour_field, pattern_.hours);
    read_next(day_field, [&](std::string_view list) { read_quartz_days(list, pattern_); });
    read_mask(month_field, pattern_.months);
    read_next(quartz_weekday_field, [&](std::string_view list) {
      check_day_fields(tidied_[3], list);
      read_quartz_weekdays(list, pattern_);
    });
    if (typed_.size() == 7) {
      read_next(year_field, [&](std::string_view list) { read_years(list); });
    }
  }

  static void check_day_fields(std::string_view days, std::string_view weekdays) {
    if (days == "?" && weekdays == "?") {
      throw input_error("only one of the two day fields may be '?'; make the other '*'");
    }
    if (days == "?" || weekdays == "?") {
      return;
    }
    if (days != "*" && weekdays != "*") {
      throw input_error("a day of the month and a day of the week cannot both be given; make one '?'");
    }
    require_named_weekdays(weekdays);
  }

  void read_years(std::string_view list) {
    if (list == "*") {
      return;
    }
    for (const int year : listed_values(list, year_field, dialect_)) {
      pattern_.years.set(static_cast<std::size_t>(year - first_cron_year));
    }
  }

  std::string_view expression_;
  cron_reading reading_;
  cron_dialect dialect_ = cron_dialect::quartz;
  std::vector<std::string_view> typed_;
  std::vector<std::string> tidied_;
  cron_pattern pattern_;
};

/// Characters of three bytes or more are taken to be wide, as Chinese ones are.
std::size_t columns_of(std::string_view text) {
  const auto starts = std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
  const auto wide = std::ranges::count_if(text, [](unsigned char byte) { return byte >= 0xE3; });
  return static_cast<std::size_t>(starts + wide);
}

}  // namespace

cron_pattern parse_cron(std::string_view expression, cron_reading reading) {
  return cron_parser{expression, reading}.parse();
}

std::string clean_cron(std::string_view expression) {
  cron_parser parser{expression, cron_reading::xxl_job};
  parser.parse();
  const auto tidy = parser.tidy_expression();
  const auto typed = trimmed(expression);
  const bool is_clean = tidy.empty() || pieces_of(upper_case(typed), blank_chars) == pieces_of(tidy, " ");
  return is_clean ? std::string{typed} : tidy;
}

std::string point_at(std::string_view expression, const cron_error& error) {
  expression = expression.substr(0, max_cron_bytes);
  auto shown = clean_text(expression);
  std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' '; }, ' ');
  const auto offset = std::min(error.offset(), expression.size());
  const auto width = std::max<std::size_t>(1, columns_of(expression.substr(offset, error.length())));
  return shown + "\n" + std::string(columns_of(expression.substr(0, offset)), ' ') + std::string(width, '^');
}

}  // namespace tickring
