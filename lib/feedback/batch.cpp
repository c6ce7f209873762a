#include "motus/batch.hpp"

#include <array>
#include <cstring>
#include <limits>
#include <numeric>
#include <vector>

#include "feedback/kernel.hpp"
#include "feedback/lengths.hpp"
#include "motus/error.hpp"
#include "words/letters.hpp"

namespace motus {
namespace {

constexpr std::uint64_t codes_for(int length) {
  return length == 0 ? 1 : 3 * codes_for(length - 1);
}

std::vector<WordId> every_id(std::span<const Word> targets) {
  for (const Word& target : targets) {
    require_one_length(targets[0], target);
    if (letter_count(target) != letter_count(targets[0])) throw Error("alphabet.other");
  }
  std::vector<WordId> ids(targets.size());
  std::iota(ids.begin(), ids.end(), 0);
  return ids;
}

}  // namespace

std::uint32_t code_of(const Verdict& verdict) noexcept {
  std::uint32_t code = 0;
  for (int i = 0; i < verdict.size(); ++i) code = 3 * code + static_cast<std::uint32_t>(verdict[i]);
  return code;
}

Verdict verdict_of_code(std::uint32_t code, int length) {
  if (length < kMinLength || length > kMaxLength || code >= codes_for(length)) {
    throw Error("batch.bad_code", code, length);
  }
  Verdict tiles(length);
  for (int i = length - 1; i >= 0; --i, code /= 3) tiles.set(i, static_cast<Tile>(code % 3));
  return tiles;
}

class TargetBatch::Layout {
 public:
  explicit Layout(std::span<const Word> targets)
      : targets_(targets, every_id(targets), 0), first_(targets.empty() ? Word() : targets[0]) {}

  std::size_t size() const { return targets_.size(); }

  template <class Code>
  void write(std::span<const Word> guesses, std::span<Code> out) const {
    const int length = targets_.width();
    if (out.size() != guesses.size() * size()) {
      throw Error("batch.bad_size", out.size(), guesses.size() * size());
    }
    if (codes_for(length) - 1 > std::numeric_limits<Code>::max()) {
      throw Error("batch.too_narrow", 8 * sizeof(Code), length);
    }
    if (out.empty()) return;

    const std::size_t stride = blocks_for(size()) * kBlock;
    std::vector<std::uint8_t> planes(planes_for(length) * stride);
    std::array<GuessLetter, kMaxLength> spelling{};
    const Kernel& kernel = simd_target().kernel;
    for (const Word& guess : guesses) {
      require_one_length(guess, first_);
      if (letter_count(guess) != letter_count(first_)) throw Error("alphabet.other");
      spell_for_kernel({&guess, 1}, 0, spelling.data());
      // Bytes go straight to the output while the kernel's whole blocks still fit there.
      const bool is_direct = sizeof(Code) == 1 && out.size() >= stride;
      std::uint8_t* bytes = is_direct ? reinterpret_cast<std::uint8_t*>(out.data()) : planes.data();
      kernel.judge(spelling.data(), targets_, {0, blocks_for(size())}, {bytes, stride});
      if (!is_direct) join_into(out.data(), bytes, stride);
      out = out.subspan(size());
    }
  }

 private:
  template <class Code>
  void join_into(Code* __restrict codes, const std::uint8_t* __restrict bytes,
                 std::size_t stride) const {
    const std::size_t count = size();
    std::copy_n(bytes, count, codes);
    for (int left = targets_.width() - kTilesPerPlane; left > 0; left -= kTilesPerPlane) {
      const auto scale = static_cast<Code>(codes_for(std::min(left, kTilesPerPlane)));
      bytes += stride;
      for (std::size_t i = 0; i < count; ++i) {
        codes[i] = static_cast<Code>(codes[i] * scale + bytes[i]);
      }
    }
  }

  TargetLayout targets_;
  Word first_;
};

TargetBatch::TargetBatch(std::span<const Word> targets)
    : layout_(std::make_shared<const Layout>(targets)) {}

std::size_t TargetBatch::size() const noexcept { return layout_->size(); }

void TargetBatch::verdicts(std::span<const Word> guesses, std::span<std::uint8_t> out) const {
  layout_->write(guesses, out);
}

void TargetBatch::verdicts(std::span<const Word> guesses, std::span<std::uint16_t> out) const {
  layout_->write(guesses, out);
}

void TargetBatch::verdicts(std::span<const Word> guesses, std::span<std::uint32_t> out) const {
  layout_->write(guesses, out);
}

}  // namespace motus
