// The lines of a sweep's CSV, by RFC 4180. Each ends in CR LF, and has no other line break.
#pragma once

#include "forest/sweep/plan.hpp"

namespace forest::sweep {

/// A field for users' text. What a spreadsheet would take for a formula gets an apostrophe in front.
std::string csv_text(std::string_view text);

/// The fields of a row that playing decides, and the way back. That gives nothing for any other text.
std::string result_fields(const MatchResult& result);
std::optional<MatchResult> read_result_fields(std::string_view fields, std::size_t types);

std::string header_line(const Plan& plan);

/// The result's cells go by the plan's unit ids.
std::string row_line(const Plan& plan, std::uint64_t row, const MatchResult& result);

/// Nothing, unless `row_line` can have made this line for this row, under these rules or earlier ones.
std::optional<MatchResult> read_row_line(const Plan& plan, std::uint64_t row, std::string_view line);

}  // namespace forest::sweep
