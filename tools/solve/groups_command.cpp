#include "groups_command.hpp"

#include <algorithm>

#include "advice_text.hpp"
#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "motus/csv.hpp"

namespace motus::tools {

void print_groups(const Solver& solver, const Advice& advice, Format format) {
  const Alphabet& alphabet = advice.alphabet;
  const bool is_csv = format == Format::csv;
  if (is_csv) {
    print_line("verdicts,size,words");
  } else if (!advice.groups.empty()) {
    print_rows(advice);
    print_line(
        styled(tr("solve.groups", advice.groups.size(), advice.groups.front().size), Style::bold));
  }
  for (const Group& group : advice.groups) {
    std::vector<std::string> verdicts;
    verdicts.reserve(group.rows.size());
    for (const Row& row : group.rows)
      verdicts.push_back(is_csv ? to_letters(row.guess, row.verdict, alphabet)
                                : tiles(row, alphabet));
    const std::string size = std::to_string(group.size);
    if (is_csv) {
      print_line(csv_record({join(verdicts, " "), size, join(alphabet.spell(group.words), " ")}));
      continue;
    }
    print_line("\n" + join(verdicts, " ") + "  " + styled(size, Style::bold));
    print_candidates(solver, group.words, advice.widened);
  }
}

}  // namespace motus::tools
