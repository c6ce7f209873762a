#pragma once

#include <string>

namespace motus::reader {

/// The text of a file, as UTF-8. Throws for a workbook, a document, an archive, a web page or any
/// other file that is no plain text.
std::string plain_text_of(std::string bytes, const std::string& name);

}  // namespace motus::reader
