#include <pugixml.hpp>

#include "classroom/archive.hpp"
#include "classroom/class_limits.hpp"
#include "motus/error.hpp"
#include "motus/teach/assignment/notation.hpp"
#include "motus/teach/documents/spreadsheet.hpp"
#include "motus/text.hpp"

namespace motus::teach {
namespace {

// Some programs give each name a prefix.
pugi::xpath_node_set elements(pugi::xml_node under, const std::string& name) {
  return under.select_nodes((".//*[local-name()='" + name + "']").c_str());
}

std::string texts_in(pugi::xml_node under, const std::string& name) {
  std::string text;
  for (const pugi::xpath_node& found : elements(under, name)) text += found.node().text().get();
  // How LibreOffice and Excel may write the end of a line.
  return filled(filled(filled(text, "_x000a_", "\n"), "_x000A_", "\n"), "_x000D_", "");
}

class WorkbookReader {
 public:
  explicit WorkbookReader(std::vector<ClassFile> files) {
    for (ClassFile& file : files) parts_[file.path] = std::move(file.content);
  }

  std::optional<SavedWorkbook> read() {
    const pugi::xml_document strings = part("xl/sharedStrings.xml");
    for (const pugi::xpath_node& item : elements(strings, "si"))
      strings_.push_back(texts_in(item.node(), "t"));

    // Every spreadsheet program adds one of these, and `write_xlsx` neither.
    SavedWorkbook workbook{.is_saved_again = parts_.contains("xl/sharedStrings.xml") ||
                                             parts_.contains("docProps/app.xml")};
    const pugi::xml_document book = part("xl/workbook.xml");
    const pugi::xml_document relations = part("xl/_rels/workbook.xml.rels");
    for (const pugi::xpath_node& sheet : elements(book, "sheet")) {
      const char* const id = sheet.node().select_node("@*[local-name()='id']").attribute().value();
      const std::string target = relations.document_element()
                                     .find_child_by_attribute("Id", id)
                                     .attribute("Target")
                                     .value();
      workbook.sheets.push_back(
          read_sheet(part(target.starts_with('/') ? target.substr(1) : "xl/" + target)));
    }
    return workbook.sheets.empty() ? std::nullopt : std::optional(std::move(workbook));
  }

 private:
  // Empty if it is missing.
  pugi::xml_document part(const std::string& name) const {
    pugi::xml_document document;
    const auto found = parts_.find(name);
    if (found != parts_.end() &&
        !document.load_buffer(found->second.data(), found->second.size(),
                              pugi::parse_default | pugi::parse_ws_pcdata_single)) {
      throw Error("class.archive_damaged", name, "XML");
    }
    return document;
  }

  SavedWorkbook::Sheet read_sheet(const pugi::xml_document& document) {
    SavedWorkbook::Sheet sheet;
    for (const pugi::xpath_node& found : elements(document, "c")) {
      const std::string place = found.node().attribute("r").value();
      const std::size_t digits = std::min(place.find_first_of("0123456789"), place.size());
      const std::optional<int> row = read_number<int>(place.substr(digits));
      Spreadsheet::Cell cell = read_cell(found.node());
      if (row && (cell.number || !trim(cell.text).empty() || !cell.formula.empty()))
        sheet[*row][place.substr(0, digits)] = std::move(cell);
    }
    return sheet;
  }

  Spreadsheet::Cell read_cell(pugi::xml_node node) {
    Spreadsheet::Cell cell{.formula = texts_in(node, "f")};
    // Excel writes a column's formula once, and refers to it from the other rows.
    if (const auto shared = elements(node, "f").first().node().attribute("si")) {
      std::string& formula = shared_formulas_[shared.as_int()];
      if (!cell.formula.empty()) formula = cell.formula;
      cell.formula = formula;
    }
    const std::string type = node.attribute("t").as_string("n");
    const std::string value = texts_in(node, type == "inlineStr" ? "t" : "v");
    if (type == "n") {
      cell.number = read_number<double>(value);
    } else if (type == "s") {
      const std::size_t index = read_number<std::size_t>(value).value_or(strings_.size());
      if (index < strings_.size()) cell.text = strings_[index];
    } else {
      cell.text = value;
    }
    return cell;
  }

  std::map<std::string, std::string> parts_;
  std::vector<std::string> strings_;
  std::map<int, std::string> shared_formulas_;
};

}  // namespace

std::optional<SavedWorkbook> read_xlsx(std::string_view bytes) {
  try {
    Allowance allowance;
    const auto size_limit = [](std::string_view) { return limits::kArchiveBytes; };
    return WorkbookReader(read_archive("", bytes, size_limit, allowance)).read();
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace motus::teach
