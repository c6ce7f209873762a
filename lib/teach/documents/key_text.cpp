#include "motus/teach/documents/key_text.hpp"

#include "motus/teach/documents/report_text.hpp"

namespace motus::tools {

std::string key_assignment_text(const teach::KeyReading& reading, Language in) {
  return teach::assignment_text(
      reading, [&](const teach::Remark& comment) { return remark_text(comment, in); });
}

std::vector<std::string> key_notes(const teach::KeyReading& reading) {
  std::vector<std::string> notes;
  for (const teach::KeyReading::Fault& fault : reading.faults) {
    notes.push_back(tr("key.fault", fault.call, fault.got, fault.expected));
    if (fault.mistake == nullptr) continue;
    notes.push_back(tr("feedback.mistake", tr(fault.mistake->name)));
    notes.push_back(
        tr(fault.mistake->id() == "copies_not_counted" ? "key.anywhere" : "key.right_rule"));
  }
  for (const teach::KeyReading::Function& function : reading.functions) {
    if (function.keys.is_null()) notes.push_back(tr("key.unknown", function.name));
  }
  if (reading.settings.contains("word_file")) {
    notes.push_back(tr("key.no_list", reading.settings["word_file"].get<std::string>()));
  }
  return notes;
}

}  // namespace motus::tools
