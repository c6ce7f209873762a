#include "words/alphabet.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "words/letters.hpp"
#include "words/word.hpp"

namespace motus {
namespace {

struct NamedAlphabet {
  std::string_view name;
  std::u32string_view letters;   // In order. None for A to Z.
  std::u32string_view keyboard;  // A space ends a row.
  std::string_view code_pages;   // Where Windows-1252 lacks some of the letters.
  std::u32string_view accented;  // The usual capitals that fold to one of the letters.
};

constexpr std::u32string_view kSwedish = U"ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ";
constexpr std::u32string_view kSwedishKeys = U"QWERTYUIOPÅ ASDFGHJKLÖÄ ZXCVBNM";
constexpr std::u32string_view kDanish = U"ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ";

constexpr std::string_view kCentralEuropean = "windows-1250, iso-8859-2";

constexpr NamedAlphabet kNamedAlphabets[] = {
    {"fr"},
    {"en"},
    {"es", U"ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", U"QWERTYUIOP ASDFGHJKLÑ ZXCVBNM", "", U"ÁÉÍÓÚÜ"},
    {"de", U"AÄBCDEFGHIJKLMNOÖPQRSẞTUÜVWXYZ", U"QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNMẞ"},
    {.name = "it", .accented = U"ÀÈÉÌÍÒÓÙÚ"},
    {.name = "pt", .accented = U"ÀÁÂÃÇÉÊÍÓÔÕÚ"},
    {"sv", kSwedish, kSwedishKeys},
    {"fi", kSwedish, kSwedishKeys},
    {.name = "nl", .accented = U"ÄÈÉËÏĲÖÜ"},
    {"da", kDanish, U"QWERTYUIOPÅ ASDFGHJKLÆØ ZXCVBNM"},
    {"no", kDanish, U"QWERTYUIOPÅ ASDFGHJKLØÆ ZXCVBNM"},
    {"pl", U"AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ", U"QWERTYUIOP ASDFGHJKL ZXCVBNM ĄĆĘŁŃÓŚŹŻ",
     kCentralEuropean},
    {"cs", U"AÁBCČDĎEÉĚFGHIÍJKLMNŇOÓPQRŘSŠTŤUÚŮVWXYÝZŽ",
     U"ĚŠČŘŽÝÁÍÉÓĎŤŇ QWERTZUIOPÚ ASDFGHJKLŮ YXCVBNM", kCentralEuropean},
    {"hu", U"AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ", U"QWERTZUIOPŐÚÖ ASDFGHJKLÉÁŰ ÍYXCVBNMÜÓ",
     kCentralEuropean},
    {"ro", U"AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ", U"QWERTYUIOPĂÎ ASDFGHJKLȘȚ ZXCVBNMÂ",
     kCentralEuropean},
    {"tr", U"ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ", U"ERTYUIOPĞÜ ASDFGHJKLŞİ ZCVBNMÖÇ",
     "windows-1254, iso-8859-9"},
    {"ru", U"АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", U"ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮЁ",
     "windows-1251, koi8-r"},
    {"el", U"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", U"ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ", "windows-1253, iso-8859-7",
     U"ΆΈΉΊΌΎΏΪΫ"},
    {"he", U"אבגדהוזחטיכלמנסעפצקרשת", U"קראטופ שדגכעיחל זסבהנמצת", "windows-1255, iso-8859-8"},
};

utf8proc_category_t category_of(char32_t c) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(c));
}

// In Unicode each final letter of Hebrew comes just before its plain form.
bool is_final_letter(char32_t c) {
  return c >= U'ך' && std::u32string_view(U"ךםןףץ").find(c) != std::u32string_view::npos;
}

// Turkish pairs I with ı, and İ with i.
char32_t upper_of(char32_t c, bool is_turkish) {
  if (is_turkish && c == 'i') return U'İ';
  if (c == U'ß') return U'ẞ';
  if (is_final_letter(c)) return c + 1;
  if (c >= U'ა' && c <= U'ჿ') return c;  // Georgian is written without its capitals.
  return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(c)));
}

char32_t lower_of(char32_t c, bool is_turkish) {
  if (is_turkish && c == 'I') return U'ı';
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(c)));
}

// An underscore is the blank of a mask, in every alphabet.
bool can_be_symbol(char32_t c) {
  const utf8proc_category_t category = category_of(c);
  return category != UTF8PROC_CATEGORY_CN && category < UTF8PROC_CATEGORY_ZS && c != '_' &&
         c != kReplacementCharacter;
}

// In Unicode's composed form, without soft hyphens, emoji selectors and the like.
std::u32string composed(std::string_view text) {
  constexpr char32_t kFirstMark = 0x300;
  std::u32string characters;
  bool may_compose = false;
  while (!text.empty()) {
    const char32_t c = pop_character(text);
    const auto* property = utf8proc_get_property(static_cast<utf8proc_int32_t>(c));
    if (c < 0x80 || property->ignorable == 0) characters += c;
    may_compose = may_compose || (c >= kFirstMark && property->category != UTF8PROC_CATEGORY_LL &&
                                  property->category != UTF8PROC_CATEGORY_LU);
  }
  if (!may_compose) return characters;
  std::vector<utf8proc_int32_t> buffer(characters.begin(), characters.end());
  const auto size = utf8proc_normalize_utf32(buffer.data(), std::ssize(buffer), UTF8PROC_COMPOSE);
  return {buffer.begin(), buffer.begin() + std::max<std::ptrdiff_t>(size, 0)};
}

char32_t without_accents(char32_t c) {
  std::array<utf8proc_int32_t, 8> pieces{};
  utf8proc_decompose_char(static_cast<utf8proc_int32_t>(c), pieces.data(), pieces.size(),
                          UTF8PROC_DECOMPOSE, nullptr);
  return static_cast<char32_t>(pieces[0]);
}

// Older code pages have only the cedilla for Romanian's comma.
char32_t in_modern_spelling(char32_t capital, std::string_view language) {
  if (language != "ro") return capital;
  return capital == U'Ş' ? U'Ș' : capital == U'Ţ' ? U'Ț' : capital;
}

// The index of the symbol that `c` writes, or npos.
std::size_t find_symbol(const Alphabet::Table& table, char32_t c) {
  const std::size_t index = std::min(table.upper.find(c), table.lower.find(c));
  if (index != table.upper.npos) return index;
  return table.upper.find(in_modern_spelling(upper_of(c, false), table.name));
}

// A language folds the accents that make no letter of its own. "auto" folds none.
std::string codes_of(const Alphabet::Table& table, char32_t c) {
  const bool folds = table.name != kAuto;
  const bool is_letter = utf8proc_category_string(static_cast<utf8proc_int32_t>(c))[0] == 'L';
  std::size_t index = find_symbol(table, c);
  if (index == table.upper.npos && folds && is_letter) {
    index = find_symbol(table, without_accents(lower_of(c, false)));
  }
  if (index != table.upper.npos) return {letter_at(static_cast<int>(index), kFirstCode)};
  if (c < 0x80) return {is_letter ? kNoSymbol : static_cast<char>(c)};
  if (is_space(c)) return " ";
  std::string written;
  append_utf8(written, c);
  const std::string folded = folds ? fold(written) : written;  // Œ is OE, and a lone accent goes.
  if (!std::ranges::all_of(folded, is_capital)) return {kNoSymbol};
  std::string codes;
  for (const char capital : folded) codes += codes_of(table, lower_case(capital));
  return codes;
}

void append_codes(std::string& codes, const Alphabet::Table& table, char32_t c) {
  if (c < table.codes.size() && table.codes[c] != '\0') {
    codes += table.codes[c];
  } else {
    codes += codes_of(table, c);
  }
}

std::shared_ptr<const Alphabet::Table> table_of(const NamedAlphabet& named, bool is_a_to_z) {
  Alphabet::Table table{named.name, is_a_to_z, std::u32string(named.letters), {}, named.keyboard};
  const bool is_turkish = named.letters.find(U'İ') != named.letters.npos;
  for (const char32_t c : table.upper) table.lower += lower_of(c, is_turkish);
  for (std::size_t i = 0; i < table.upper.size(); ++i) {
    for (const char32_t c : {table.upper[i], table.lower[i]}) {
      if (c < table.codes.size()) table.codes[c] = letter_at(static_cast<int>(i), kFirstCode);
    }
  }
  return std::make_shared<const Alphabet::Table>(std::move(table));
}

// Hebrew ends a word with a final letter. A letter alone keeps its plain form.
std::string spelled(std::string_view codes, std::u32string_view symbols) {
  const auto is_in_word = [](std::string_view rest) {  // Or in a mask.
    return !rest.empty() && (is_code(rest[0]) || rest[0] == '.' || rest[0] == '_');
  };
  std::string text;
  for (bool has_start = false; !codes.empty();) {
    const std::string_view before = codes;
    pop_character(codes);
    if (is_code(before[0]) && letter_index(before[0]) < std::ssize(symbols)) {
      const char32_t symbol = symbols[letter_index(before[0])];
      const bool is_final = has_start && !is_in_word(codes) && is_final_letter(symbol - 1);
      append_utf8(text, is_final ? symbol - 1 : symbol);
    } else {
      text += before.substr(0, before.size() - codes.size());
    }
    has_start = is_in_word(before);
  }
  return text;
}

bool is_other_letter(char32_t c) {
  constexpr std::u32string_view kFrench = U"àâæçéèêëîïôœùûüÿ";
  const utf8proc_category_t category = category_of(c);
  const bool is_letter = category == UTF8PROC_CATEGORY_LL || category == UTF8PROC_CATEGORY_LU ||
                         category == UTF8PROC_CATEGORY_LO;
  return c >= 0xC0 && is_letter && kFrench.find(lower_of(c, false)) == kFrench.npos;
}

// Whether A to Z would merge a letter of `text` with another, where nobody has asked it to.
bool keeps_apart(std::string_view text, const Alphabet& alphabet) {
  return (alphabet.name().empty() || alphabet.name() == kAuto) && has_other_letter(text);
}

[[noreturn]] void refuse_symbols(const std::map<char32_t, std::size_t>& uses) {
  constexpr std::size_t kShown = 12;
  std::vector<std::pair<char32_t, std::size_t>> rarest(uses.begin(), uses.end());
  std::ranges::stable_sort(rarest, {}, &std::pair<char32_t, std::size_t>::second);
  std::vector<std::string> shown(std::min(kShown, uses.size() - kMaxSymbols));
  for (std::size_t i = 0; i < shown.size(); ++i) append_utf8(shown[i], rarest[i].first);
  throw Error("alphabet.too_many", uses.size(), kMaxSymbols, join(shown, " "));
}

}  // namespace

std::vector<std::string_view> Alphabet::names() {
  std::vector<std::string_view> names;
  for (const NamedAlphabet& named : kNamedAlphabets) names.push_back(named.name);
  names.push_back(kAuto);
  return names;
}

Alphabet Alphabet::named(std::string_view name) {
  if (name == kAuto) return of("");
  const auto* found = std::ranges::find(kNamedAlphabets, name, &NamedAlphabet::name);
  if (found == std::end(kNamedAlphabets)) {
    const std::vector<std::string_view> all = names();
    throw Error("option.bad_choice", "alphabet", shorten(name), all);
  }
  Alphabet alphabet;
  alphabet.table_ = table_of(*found, found->letters.empty());
  return alphabet;
}

Alphabet Alphabet::of(std::string_view text) {
  std::map<char32_t, std::size_t> written;
  for (const std::string_view piece : split_on_spaces(text)) {
    for (const char32_t c : composed(piece)) ++written[c];
  }
  const bool is_turkish = written.contains(U'ı') || written.contains(U'İ');
  std::map<char32_t, std::size_t> uses;
  for (const auto& [c, count] : written) {
    if (can_be_symbol(c)) uses[upper_of(lower_of(c, is_turkish), is_turkish)] += count;
  }
  if (uses.size() > kMaxSymbols) refuse_symbols(uses);
  if (is_turkish) uses.try_emplace(U'İ');

  // A short list in Latin letters lacks some, which a player may still type.
  const auto latin = static_cast<std::size_t>(
      std::ranges::count_if(uses, [](const auto& use) { return is_capital(use.first); }));
  const std::size_t others = uses.size() - latin;
  for (char32_t c = 'A'; c <= 'Z' && latin > others && others + kAlphabetSize <= kMaxSymbols; ++c) {
    uses.try_emplace(c);
  }
  if (uses.size() > kMaxSymbols) refuse_symbols(uses);
  std::u32string symbols;
  for (const auto& [symbol, count] : uses) symbols += symbol;
  Alphabet alphabet;
  alphabet.table_ = table_of({kAuto, symbols}, latin > 0 && others == 0);
  return alphabet;
}

std::string_view Alphabet::name() const { return table_ ? table_->name : ""; }

bool Alphabet::is_a_to_z() const noexcept { return !table_ || table_->is_a_to_z; }

std::string Alphabet::letters() const {
  std::string codes(is_a_to_z() ? kAlphabetSize : table_->upper.size(), '\0');
  for (int i = 0; i < std::ssize(codes); ++i)
    codes[i] = letter_at(i, is_a_to_z() ? 'A' : kFirstCode);
  return codes;
}

std::vector<std::string> Alphabet::keyboard() const {
  if (is_a_to_z()) return {"QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"};
  std::vector<std::string> rows(1);
  for (const char32_t key : table_->keyboard) {
    if (key == ' ') rows.emplace_back();
    if (key != ' ') append_codes(rows.back(), *table_, key);
  }
  if (!table_->keyboard.empty()) return rows;
  constexpr std::size_t kWidest = 13;
  const std::string all = letters();
  rows.resize(std::max<std::size_t>((all.size() + kWidest - 1) / kWidest, 1));
  for (std::size_t i = 0; i < all.size(); ++i) rows[i * rows.size() / all.size()] += all[i];
  return rows;
}

bool Alphabet::has(char letter) const noexcept {
  if (is_a_to_z()) return is_capital(letter);
  return is_code(letter) && letter_index(letter) < std::ssize(table_->upper);
}

std::string Alphabet::encode(std::string_view text) const {
  std::string codes;
  if (!is_a_to_z()) {
    for (const char32_t c : composed(text)) append_codes(codes, *table_, c);
    return codes;
  }
  const std::string folded = fold_for(text, *this);
  for (std::string_view rest = folded; !rest.empty();) {
    const char32_t c = pop_character(rest);
    codes += c < 0x80 ? static_cast<char>(c) : is_space(c) ? ' ' : kNoSymbol;
  }
  return codes;
}

std::optional<Word> Alphabet::parse(std::string_view text) const {
  if (is_a_to_z()) {
    if (const std::optional<Word> plain = plain_french_word(text)) return plain;
    return plain_french_word(fold_for(text, *this));
  }
  const std::string codes = encode(text);
  if (codes.size() < kMinLength || codes.size() > kMaxLength) return std::nullopt;
  return std::ranges::all_of(codes, is_code) ? std::optional(Word::unchecked(codes)) : std::nullopt;
}

Word Alphabet::word(std::string_view text) const {
  require_no_other_letter(text, *this);
  if (is_a_to_z()) return Word(text);
  if (const std::optional<Word> found = parse(text)) return *found;
  if (std::ranges::all_of(encode(text), is_code)) {
    throw Error("word.bad_length", shorten(text), kMinLength, kMaxLength);
  }
  throw Error("word.not_in_alphabet", shorten(text), name(), spell(letters()));
}

std::string Alphabet::spell(std::string_view codes) const {
  return is_a_to_z() ? std::string(codes) : spelled(codes, table_->upper);
}

std::vector<std::string> Alphabet::spell(const std::vector<Word>& words) const {
  std::vector<std::string> texts;
  texts.reserve(words.size());
  for (const Word& word : words) texts.push_back(spell(word));
  return texts;
}

std::string Alphabet::spell_in_lower_case(std::string_view codes) const {
  if (is_a_to_z()) return in_lower_case(codes);
  std::string text = spelled(codes, table_->lower);
  constexpr std::string_view kSigma = "σ";
  if (text.size() > kSigma.size() && text.ends_with(kSigma)) {
    text.replace(text.size() - kSigma.size(), kSigma.size(), "ς");
  }
  return text;
}

bool is_run_of_symbols(std::string_view text) {
  constexpr std::size_t kMostBytes = 256;
  const std::u32string characters = composed(text.size() > kMostBytes ? "" : text);
  return characters.size() >= kMinLength && characters.size() <= kMaxLength &&
         std::ranges::all_of(characters, can_be_symbol);
}

bool has_case(std::string_view letters, const Alphabet& alphabet) {
  return std::ranges::all_of(letters, [&](char letter) {
    return alphabet.spell(letter) != alphabet.spell_in_lower_case({&letter, 1});
  });
}

std::vector<TypedLetter> typed_letters(std::string_view text, const Alphabet& alphabet) {
  std::vector<TypedLetter> letters;
  letters.reserve(text.size());
  const bool is_a_to_z = alphabet.is_a_to_z();
  for (const char32_t c :
       is_a_to_z && !keeps_apart(text, alphabet) ? code_points(text) : composed(text)) {
    if (is_a_to_z && c < 0x80) {  // A dictionary has thousands of skipped entries to explain.
      const bool is_lower = c >= 'a' && c <= 'z';
      letters.push_back({static_cast<char>(is_lower ? c - 'a' + 'A' : c), is_capital(c), c});
      continue;
    }
    std::string written;
    append_utf8(written, c);
    for (const char letter : alphabet.encode(written))
      letters.push_back({letter, is_upper_case(c), c});
  }
  return letters;
}

bool has_other_letter(std::string_view text) {
  constexpr std::size_t kBytesExamined = 256;
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return false;
  if (text.find("Ã\xC2") != text.npos) return false;  // French, in the wrong encoding.
  return std::ranges::any_of(composed(text.substr(0, kBytesExamined)), is_other_letter);
}

LetterUses letter_uses(std::string_view text) {
  LetterUses uses;
  for (const char32_t c : composed(text)) {
    if (c >= 0xC0 && category_of(c) <= UTF8PROC_CATEGORY_LO) ++uses[upper_of(c, false)];
  }
  return uses;
}

std::string_view likely_alphabet(const LetterUses& uses) {
  std::size_t total = 0;
  for (const auto& [letter, count] : uses) total += count;
  std::string_view best = kAuto;
  std::pair<std::size_t, std::size_t> best_fit{total - total / 10, 0};
  for (const NamedAlphabet& named : kNamedAlphabets) {
    // The letters that it explains, then the fewest others.
    const std::u32string known = std::u32string(named.letters).append(named.accented);
    std::pair<std::size_t, std::size_t> fit{
        0, 100 - std::ranges::count_if(known, std::not_fn(is_capital))};
    for (const auto& [letter, count] : uses) {
      if (known.find(in_modern_spelling(letter, named.name)) != known.npos) fit.first += count;
    }
    if (fit.first > 0 && fit > best_fit) std::tie(best, best_fit) = std::pair(named.name, fit);
  }
  return best;
}

std::u32string_view Alphabet::borrowed() const {
  return table_ ? table_->borrowed : std::u32string_view();
}

Alphabet Alphabet::borrowing(std::u32string_view capitals) const {
  if (!name().empty() || capitals.empty()) return *this;
  Alphabet result;
  result.table_ = std::make_shared<const Table>(
      Table{.is_a_to_z = true, .borrowed = std::u32string(capitals).append(borrowed())});
  return result;
}

std::string fold_for(std::string_view text, const Alphabet& alphabet) {
  if (!keeps_apart(text, alphabet)) return fold(text);
  const std::u32string_view borrowed = alphabet.borrowed();
  std::string folded;
  for (const char32_t c : composed(text)) {
    const char32_t capital = upper_of(c, false);
    const bool is_kept = is_other_letter(c) && borrowed.find(capital) == borrowed.npos;
    std::string letter;
    append_utf8(letter, is_kept && capital >= 0x80 ? capital : c);
    folded += is_kept ? letter : fold(letter);
  }
  return folded;
}

void require_no_other_letter(std::string_view text, const Alphabet& alphabet) {
  if (!alphabet.is_a_to_z() || !keeps_apart(text, alphabet)) return;
  if (has_other_letter(fold_for(text, alphabet)))
    throw Error("word.other_letters", shorten(text), likely_alphabet(letter_uses(text)));
}

std::string_view code_pages_of(const Alphabet& alphabet) {
  const auto* named = std::ranges::find(kNamedAlphabets, alphabet.name(), &NamedAlphabet::name);
  return named == std::end(kNamedAlphabets) ? "" : named->code_pages;
}

void require_letters(const Word& word, const Alphabet& alphabet) {
  if (!std::ranges::all_of(word, [&](char letter) { return alphabet.has(letter); })) {
    throw Error("alphabet.other");
  }
}

void require_same(const Alphabet& one, const Alphabet& other) {
  if (one.spell(one.letters()) != other.spell(other.letters())) throw Error("alphabet.other");
}

}  // namespace motus
