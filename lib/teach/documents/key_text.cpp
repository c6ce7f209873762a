#include "motus/teach/documents/key_text.hpp"

#include "motus/teach/documents/report_text.hpp"

namespace motus::teach {

std::string key_assignment_text(const KeyReading& reading, Language in) {
  return assignment_text(reading, [&](const Remark& comment) { return remark_text(comment, in); });
}

std::vector<std::string> key_notes(const KeyReading& reading, Language in) {
  std::vector<std::string> notes;
  for (const KeyReading::Fault& fault : reading.faults) {
    notes.push_back(translate(in, "key.fault", fault.call, fault.got, fault.expected));
    if (fault.mistake == nullptr) continue;
    notes.push_back(translate(in, "feedback.mistake", translate(in, fault.mistake->name)));
    notes.push_back(translate(
        in, fault.mistake->id() == "copies_not_counted" ? "key.anywhere" : "key.right_rule"));
  }
  for (const KeyReading::Function& function : reading.functions) {
    if (function.keys.is_null()) notes.push_back(translate(in, "key.unknown", function.name));
  }
  if (reading.settings.contains("word_file")) {
    notes.push_back(translate(in, "key.no_list", reading.settings["word_file"].get<std::string>()));
  }
  return notes;
}

}  // namespace motus::teach
