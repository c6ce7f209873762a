#include "motus/teach/documents/spreadsheet.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <initializer_list>
#include <pugixml.hpp>
#include <sstream>
#include <utility>

#include "classroom/archive.hpp"
#include "motus/messages.hpp"
#include "motus/text.hpp"

namespace motus::teach {
namespace {

constexpr const char* kContentTypes =
    R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml"
 ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml"
 ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"/>
<Override PartName="/xl/worksheets/sheet2.xml"
 ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"/>
<Override PartName="/xl/styles.xml"
 ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml"/>
</Types>)";

constexpr const char* kBookSkeleton =
    R"(<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"
 xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
<bookViews><workbookView/></bookViews>
<sheets><sheet sheetId="1" r:id="rId1"/><sheet name="motus" sheetId="2" state="hidden" r:id="rId2"/>
</sheets><calcPr fullCalcOnLoad="1"/></workbook>)";

// The first two fills are fixed by the format.
constexpr const char* kStyleSkeleton =
    R"(<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="5"><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFDDE6F3"/></patternFill></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFFFF9D6"/></patternFill></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFFBD9BF"/></patternFill></fill></fills>
<borders count="2"><border><left/><right/><top/><bottom/><diagonal/></border>
<border><left style="hair"/><right style="hair"/><top style="hair"/><bottom style="hair"/>
<diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="8"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>)";

constexpr const char* kSheetSkeleton =
    R"(<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr><sheetViews><sheetView workbookViewId="0">
<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>
</sheetView></sheetViews><cols/><sheetData/><dataValidations/>
<pageSetup paperSize="9" orientation="landscape" fitToHeight="0"/></worksheet>)";

constexpr const char* kHiddenSkeleton =
    R"(<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<sheetData/></worksheet>)";

// One file of the workbook: `skeleton`, with what `fill` adds to its root element.
std::string xml_part(const char* skeleton, const std::function<void(pugi::xml_node)>& fill = {}) {
  pugi::xml_document document;
  document.load_string(skeleton);
  if (fill) fill(document.document_element());
  std::ostringstream text;
  document.save(text, "", pugi::format_raw | pugi::format_attribute_single_quote);
  return text.str();
}

using XmlPairs = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node add_element(pugi::xml_node parent, const char* name, XmlPairs attributes = {}) {
  pugi::xml_node element = parent.append_child(name);
  for (const auto& [key, value] : attributes) element.append_attribute(key) = value.c_str();
  return element;
}

// Each is a type and a target. Its identifier is its place, from 1.
std::string relations_part(XmlPairs relations) {
  const std::string types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/";
  const char* const skeleton =
      "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'/>";
  return xml_part(skeleton, [&](pugi::xml_node root) {
    for (int count = 0; const auto& [type, target] : relations) {
      const std::string id = "rId" + std::to_string(++count);
      add_element(root, "Relationship", {{"Id", id}, {"Type", types + type}, {"Target", target}});
    }
  });
}

void add_looks(pugi::xml_node root) {
  const auto add = [&](const char* font, const char* fill, XmlPairs alignment) {
    pugi::xml_node look = add_element(
        root.child("cellXfs"), "xf",
        {{"numFmtId", "0"}, {"fontId", font}, {"fillId", fill}, {"borderId", "1"}, {"xfId", "0"}});
    for (const char* flag : {"applyFont", "applyFill", "applyBorder", "applyAlignment"})
      look.append_attribute(flag) = 1;
    add_element(look, "alignment", alignment);
  };
  const XmlPairs centred{{"horizontal", "center"}, {"vertical", "top"}};
  add("0", "0", {{"vertical", "top"}, {"wrapText", "1"}});
  add("0", "0", centred);
  add("1", "0", centred);
  add("1", "2", {{"horizontal", "center"}, {"wrapText", "1"}});
  add("1", "2", {{"horizontal", "center"}, {"textRotation", "90"}});
  add("0", "3", centred);
  add("0", "4", centred);
}

std::string xml_number(double number) { return decimal(number, 4, Language::english); }

// Without what XML forbids: control characters, U+FFFE and U+FFFF.
std::string cell_text(std::string_view typed) {
  constexpr std::size_t kLongestText = 16'000;  // Excel refuses a cell over 32,767 UTF-16 units.
  const std::string kept = shorten(typed, kLongestText);
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(kept)) lines.push_back(printable(line));
  return join(lines, "\n");
}

void add_cell(pugi::xml_node row, const std::string& place, const Spreadsheet::Cell& cell) {
  const std::string look = std::to_string(static_cast<int>(cell.look) + 1);
  pugi::xml_node node = add_element(row, "c", {{"r", place}, {"s", look}});
  if (!cell.formula.empty()) node.append_child("f").text() = cell.formula.c_str();
  if (cell.number) {
    node.append_child("v").text() = xml_number(*cell.number).c_str();
  } else if (!cell.formula.empty()) {
    node.append_attribute("t") = "str";
    node.append_child("v").text() = "";
  } else if (!cell.text.empty()) {
    node.append_attribute("t") = "inlineStr";
    add_element(node.append_child("is"), "t", {{"xml:space", "preserve"}}).text() =
        cell_text(cell.text).c_str();
  }
}

// In points. LibreOffice does not always fit a row to its text by itself.
double height_of(const std::vector<Spreadsheet::Cell>& row, const Spreadsheet& sheet) {
  constexpr double kLine = 15;
  constexpr double kCharacter = 7;
  constexpr double kTallest = 400;
  double height = kLine;
  for (std::size_t i = 0; i < row.size(); ++i) {
    double own = 0;
    for (const std::string_view line : split_lines(row[i].text)) {
      const double width = display_width(line);
      own += row[i].look == Spreadsheet::Look::vertical_heading
                 ? kCharacter * width
                 : kLine * std::ceil(1.15 * width / sheet.columns[i].width);
    }
    height = std::max(height, own);
  }
  return std::min(height, kTallest);
}

void add_columns(pugi::xml_node root, const Spreadsheet& sheet) {
  const pugi::xml_node checks = root.child("dataValidations");
  for (std::size_t i = 0; i < sheet.columns.size(); ++i) {
    const auto& [width, maximum] = sheet.columns[i];
    const std::string at = std::to_string(i + 1);
    add_element(root.child("cols"), "col",
                {{"min", at}, {"max", at}, {"width", xml_number(width)}, {"customWidth", "1"}});
    if (!maximum) continue;
    const std::string cells =
        column_letters(i) + "2:" + column_letters(i) + std::to_string(sheet.rows.size());
    pugi::xml_node check = add_element(
        checks, "dataValidation",
        {{"type", "decimal"}, {"allowBlank", "1"}, {"showErrorMessage", "1"}, {"sqref", cells}});
    check.append_child("formula1").text() = 0;
    check.append_child("formula2").text() = xml_number(*maximum).c_str();
  }
  if (checks.first_child().empty()) root.remove_child(checks);
}

void add_rows(pugi::xml_node root, const Spreadsheet& sheet) {
  for (std::size_t count = 0; const std::vector<Spreadsheet::Cell>& cells : sheet.rows) {
    const std::string at = std::to_string(++count);
    const pugi::xml_node row = add_element(
        root.child("sheetData"), "row",
        {{"r", at}, {"customHeight", "1"}, {"ht", xml_number(height_of(cells, sheet))}});
    for (std::size_t i = 0; i < cells.size(); ++i) add_cell(row, column_letters(i) + at, cells[i]);
  }
}

}  // namespace

std::string column_letters(std::size_t index) {
  return (index < 26 ? "" : column_letters(index / 26 - 1)) + static_cast<char>('A' + index % 26);
}

std::string write_xlsx(const Spreadsheet& sheet) {
  const auto fill_book = [&](pugi::xml_node root) {
    root.child("sheets").first_child().prepend_attribute("name") = sheet.name.c_str();
  };
  const auto fill_sheet = [&](pugi::xml_node root) {
    add_columns(root, sheet);
    add_rows(root, sheet);
  };
  const auto fill_hidden = [&](pugi::xml_node root) {
    for (std::size_t count = 0; const std::string& text : sheet.hidden) {
      const std::string at = std::to_string(++count);
      add_cell(add_element(root.child("sheetData"), "row", {{"r", at}}), "A" + at, {.text = text});
    }
  };
  return write_zip(
      {{"[Content_Types].xml", xml_part(kContentTypes)},
       {"_rels/.rels", relations_part({{"officeDocument", "xl/workbook.xml"}})},
       {"xl/workbook.xml", xml_part(kBookSkeleton, fill_book)},
       {"xl/_rels/workbook.xml.rels", relations_part({{"worksheet", "/xl/worksheets/sheet1.xml"},
                                                      {"worksheet", "/xl/worksheets/sheet2.xml"},
                                                      {"styles", "/xl/styles.xml"}})},
       {"xl/styles.xml", xml_part(kStyleSkeleton, add_looks)},
       {"xl/worksheets/sheet1.xml", xml_part(kSheetSkeleton, fill_sheet)},
       {"xl/worksheets/sheet2.xml", xml_part(kHiddenSkeleton, fill_hidden)}});
}

}  // namespace motus::teach
