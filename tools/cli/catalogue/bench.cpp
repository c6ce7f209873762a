#include "cli/catalogue/catalogue.hpp"

namespace motus::tools::catalogue {

Section bench() {
  // clang-format off
  static constexpr Message kMessages[] = {
    {"bench.summary",
     "Times the verdict kernel, the solver and the programs, and checks that their variants agree.",
     "Chronomètre le noyau des verdicts, le solveur et les programmes, et vérifie que leurs variantes concordent."},
    {"bench.examples",
     "motus-bench\nmotus-bench --filter verdict/6 --format json",
     "motus-bench\nmotus-bench --filter verdict/6 --format json"},
    {"bench.usage",
     "motus-bench [OPTIONS]\n\nThe --benchmark_ flags of Google Benchmark work too.",
     "motus-bench [OPTIONS]\n\nLes options --benchmark_ de Google Benchmark fonctionnent aussi."},
    {"bench.help.filter",
     "Run only the benchmarks whose name matches",
     "Ne lance que les mesures dont le nom correspond"},
    {"bench.help.min_time",
     "The least time for each benchmark (default: 0.2)",
     "La durée minimale de chaque mesure (par défaut : 0,2)"},
    {"bench.help.data",
     "Also time whole processes on the public lists in this folder: wfrench.txt, wordle/targets.txt and wordle/guesses.txt",
     "Chronomètre aussi des processus entiers sur les listes publiques de ce dossier : wfrench.txt, wordle/targets.txt et wordle/guesses.txt"},
    {"bench.help.baseline",
     "A plain program to time beside them, run as: FILE rank|greedy motus|wordle TARGETS GUESSES (default: motus-baseline, if built)",
     "Un programme simple à chronométrer à côté, lancé ainsi : FILE rank|greedy motus|wordle CIBLES PROPOSITIONS (par défaut : motus-baseline, s'il est compilé)"},
    {"bench.no_match",
     "no benchmark matches the filter; see their names with --benchmark_list_tests",
     "aucune mesure ne correspond au filtre ; voir leurs noms avec --benchmark_list_tests"},
    {"bench.output_failed",
     "cannot write the output; send it elsewhere",
     "écriture de la sortie impossible ; envoyez-la ailleurs"},
    {"bench.failed",
     "a benchmark failed or gave a wrong result; see its line above",
     "une mesure a échoué ou donné un résultat faux ; voir sa ligne ci-dessus"},
  };
  // clang-format on
  return kMessages;
}

}  // namespace motus::tools::catalogue
