#pragma once

#include <string>
#include <vector>

#include "words/reader/collector.hpp"
#include "words/reader/literal_scanner.hpp"

namespace motus::reader {

/// A container that a key or a variable names.
struct Group {
  std::string name;
  LiteralScanner inside;
};

/// Finds the words in arrays and objects. `column` is --column, which names a key.
class ContainerReader {
 public:
  ContainerReader(Collector& collector, bool names_are_words)
      : collector_(collector), names_are_words_(names_are_words) {}

  /// Reads the container that `inside` stands in.
  void read(const LiteralScanner& inside, const std::string& column);

  /// Adds to `groups` unless the container holds no text.
  void add_group(std::vector<Group>& groups, std::string name, const LiteralScanner& inside) const;

  /// Reads those that hold the words, and throws if that is unclear.
  void read_groups(const std::vector<Group>& groups, const std::string& column);

 private:
  std::string text_of(const Item& item) const;
  void read_flat(LiteralScanner scanner);
  void read_arrays(LiteralScanner scanner, const std::string& column);
  void read_objects(LiteralScanner scanner, const std::string& column);
  void read_pairs(LiteralScanner scanner, const std::string& column);
  void read_wrapper(LiteralScanner scanner, const std::string& column);
  void read_each(LiteralScanner scanner, const std::string& column);

  Collector& collector_;
  bool names_are_words_;
};

}  // namespace motus::reader
